#include "input.h"

#include <istream>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "output.h"
#include "plumb/base/text.h"
#include "plumb/console/words.h"
#include "stdin_buffer.h"
#include "streams.h"

namespace plumb::cli {
namespace {

using Entry = PositionStream::Entry;
using PositionAnswer = std::function<void(const std::string& text, std::optional<std::size_t> line)>;

constexpr std::size_t most_batch_bytes = std::size_t{64} << 20;

/// `source` and a line's number start each message. False if any entry was bad.
bool answer_each(std::span<const Entry> entries, std::string_view source, const PositionAnswer& answer) {
    bool all_good = true;
    for (const auto& [line, text] : entries) {
        try {
            answer(text, line);
        } catch (const Error& error) {
            print_error(error.within(fmt::format("{}{}", source, line)));
            all_good = false;
        }
    }
    return all_good;
}

}  // namespace

std::int64_t parse_whole(std::string_view text, std::string_view what, std::int64_t least,
                         std::int64_t most) {
    const auto value = parse_integer(trim(text));
    if (value && *value >= least && *value <= most) return *value;
    throw Error(fmt::format("{} is {}", what, in_quotes(text)),
                fmt::format("Give a whole number from {} to {}.", least, most));
}

double parse_real(std::string_view text, std::string_view what, double least, double most) {
    const auto value = parse_number(trim(text));
    if (value && *value >= least && *value <= most) return *value;
    throw Error(fmt::format("{} is {}", what, in_quotes(text)),
                fmt::format("Give a number from {} to {}.", least, most));
}

double parse_option_number(std::string_view text, std::string_view option) {
    if (const std::optional<double> yards = parse_number(text)) return *yards;
    throw Error(fmt::format("{} has {} where a number belongs", option, in_quotes(text)),
                "Give each of its numbers as a word of its own, in yards.");
}

bool stdin_is_terminal() { return isatty(STDIN_FILENO) != 0; }

bool means_stdin(const std::vector<std::string>& words) {
    return words.empty() || words == std::vector<std::string>{"-"};
}

void print_stdin_error(const Error& error, std::size_t line) {
    print_error(error.within(fmt::format("stdin:{}", line)));
}

Exit for_each_stdin_batch(std::size_t most, const std::function<bool(std::span<const Entry>)>& answer) {
    if (stdin_is_terminal()) print_note("paste a position a line; Ctrl-D ends");
    Exit status = Exit::done;
    std::vector<Entry> batch;
    std::size_t batch_bytes = 0;
    std::function<void()> answer_batch;
    StdinBuffer buffer([&] { answer_batch(); });
    answer_batch = [&] {
        batch_bytes = 0;
        if (!batch.empty()) buffer.note_answered();
        if (!batch.empty() && !answer(std::exchange(batch, {}))) status = Exit::bad_input;
        flush_stdout();  // The other end of a pipe may be waiting for the answers, or may have gone.
    };
    std::istream input(&buffer);
    input.exceptions(std::ios::badbit);  // Or the stream would swallow what `answer_batch` throws.
    PositionStream stream(input);
    bool any = false;
    for (bool more = true; more; any = any || more) {
        try {
            std::optional<Entry> entry = stream.next();
            more = entry.has_value();
            for (const auto& [line, text] : stream.take_warnings())
                print_warning(fmt::format("stdin:{}: {}", line, text));
            if (entry) batch_bytes += batch.emplace_back(*std::move(entry)).text.size();
        } catch (const Error& error) {
            answer_batch();
            print_error(error.within("stdin"));
            status = Exit::bad_input;
        }
        if (!more || batch.size() >= most || batch_bytes >= most_batch_bytes) answer_batch();
    }
    if (!any) throw Error("no position was given", "Put one on the command line, or one a line on stdin.");
    if (buffer.error() != 0) {
        throw Error("stdin could not be read to its end: " + std::generic_category().message(buffer.error()),
                    "Give the rest of the positions again.");
    }
    return status;
}

Exit for_each_position(const std::vector<std::string>& words, const PositionAnswer& answer) {
    if (means_stdin(words))
        return for_each_stdin_batch(1, [&](auto entries) { return answer_each(entries, "stdin:", answer); });
    const auto [entries, warnings] = split_positions(join_words(words, 0));
    for (const auto& [line, text] : warnings) print_warning(fmt::format("line {}: {}", line, text));
    if (entries.size() > 1) return answer_each(entries, "line ", answer) ? Exit::done : Exit::bad_input;
    answer(entries.front().text, std::nullopt);
    return Exit::done;
}

}  // namespace plumb::cli
