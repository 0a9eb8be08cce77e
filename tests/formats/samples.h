#pragma once

/// Small files for the readers, written here field by field.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "plumb/base/byte_writer.h"
#include "plumb/base/file.h"
#include "support/files.h"

namespace plumb::test {

inline Bytes real_bytes(std::string_view relative) { return read_file(real_path(relative)); }

/// Values by field; the rest are 0.
using SampleRow = std::map<std::uint32_t, std::variant<int, float, std::string>>;

inline Bytes sample_dbc(std::uint32_t fields, const std::vector<SampleRow>& rows) {
    ByteWriter records;
    ByteWriter strings;
    strings.u8(0);
    for (SampleRow row : rows) {
        for (std::uint32_t field = 0; field < fields; ++field) {
            if (const auto* text = std::get_if<std::string>(&row[field])) {
                records.u32(static_cast<std::uint32_t>(strings.size()));
                strings.c_string(*text);
            } else if (const auto* real = std::get_if<float>(&row[field])) {
                records.write(*real);
            } else {
                records.write(std::get<int>(row[field]));
            }
        }
    }
    ByteWriter file;
    file.text("WDBC").u32(static_cast<std::uint32_t>(rows.size())).u32(fields).u32(4 * fields);
    return file.u32(static_cast<std::uint32_t>(strings.size()))
        .append(records.bytes())
        .append(strings.bytes())
        .finish();
}

inline void add_chunk(ByteWriter& file, std::string_view tag, ByteSpan body) {
    file.text(std::string(tag.rbegin(), tag.rend()))
        .u32(static_cast<std::uint32_t>(body.size()))
        .append(body);
}

inline ByteWriter start_chunked_file(std::uint32_t version = 18) {
    ByteWriter file;
    add_chunk(file, "MVER", ByteWriter().u32(version).bytes());
    return file;
}

/// A map that is one WMO, 7 yards up in the middle, and reaches 10 yards each way.
inline Bytes sample_dungeon_wdt() {
    ByteWriter file = start_chunked_file();
    add_chunk(file, "MPHD", ByteWriter().u32(1).zeros(28).bytes());
    add_chunk(file, "MAIN", Bytes(64 * 64 * 8));
    add_chunk(file, "MWMO", ByteWriter().c_string("Cave.wmo").bytes());
    ByteWriter record;
    record.zeros(8);
    for (const double value : {0, 7, 0, 0, 90, 0, -10, -3, -10, 10, 17, 10}) record.f32(value);
    add_chunk(file, "MODF", record.u16(0).u16(2).u16(3).u16(0).bytes());
    return file.finish();
}

/// `version` includes the build, if it has one. Area 12 throughout, no holes, and heights from 100 to 355.
inline Bytes sample_server_map(std::string_view version, std::uint32_t height_flags, ByteSpan heights = {}) {
    const auto start = static_cast<std::uint32_t>(4 + version.size() + 32);
    ByteWriter file;
    file.text("MAPS").text(version).u32(start).u32(8).u32(start + 8);
    file.u32(static_cast<std::uint32_t>(16 + heights.size())).zeros(16);
    file.text("AREA").u16(1).u16(12);
    return file.text("MHGT").u32(height_flags).f32(100).f32(355).append(heights).finish();
}

}  // namespace plumb::test
