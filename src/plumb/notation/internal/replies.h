#pragma once

/// What servers print for `.gps`, `.npc info`, `.gobject target` and their like. Each function takes text
/// from `clean_paste`.

#include <optional>
#include <string>
#include <string_view>

#include "plumb/notation/position_text.h"

namespace plumb::notation_detail {

/// Whether `line` has a coordinate's label, two numbers in a row, or a command that goes somewhere. Such a
/// line is answered or refused, and never skipped as prose.
[[nodiscard]] bool may_hold_position(std::string_view line);

/// Whether `line` is known as a line of a reply that holds neither the position nor its map. `in_reply` says
/// that a line of a reply came before. Servers differ in the rest of their lines, so prose then counts too.
[[nodiscard]] bool is_reply_detail(std::string_view line, bool in_reply);

/// Whether `text` has a position as a server words it.
[[nodiscard]] bool is_reply_position(std::string_view text);

/// Whether `line` adds to the position above: a facing, or an offset on a transport.
[[nodiscard]] bool adds_to_position(std::string_view line);

/// `text` with labels for the numbers that a server prints in a sentence: "Position: 1.0 2.0 3.0." becomes
/// "Position: X: 1.0 Y: 2.0 Z: 3.0".
[[nodiscard]] std::string with_reply_labels(std::string_view text);

/// The offset that `.gps` prints on a ship or a zeppelin. Throws `Error` if the offset is cut short.
[[nodiscard]] std::optional<TransportOffset> read_transport_offset(std::string_view text);

}  // namespace plumb::notation_detail
