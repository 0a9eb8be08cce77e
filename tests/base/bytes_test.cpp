#include <cmath>

#include <gmock/gmock.h>

#include "plumb/base/byte_reader.h"
#include "plumb/base/byte_writer.h"
#include "support/errors.h"

namespace plumb {
namespace {

using test::error_of;
using testing::HasSubstr;

constexpr std::string_view record("\x01\x02\x03\x04\x05\x06\x07\x00\x00\xC0\x3Fhi\0", 14);

TEST(Bytes, FieldsAreReadLittleEndian) {
    ByteReader reader(as_bytes(record), "a.bin");
    EXPECT_EQ(reader.u8("a"), 1);
    EXPECT_EQ(reader.u16("b"), 0x0302);
    EXPECT_EQ(reader.u32("c"), 0x07060504U);
    EXPECT_EQ(reader.f32("d"), 1.5F);
    EXPECT_EQ(reader.c_string("e"), "hi");
    EXPECT_EQ(reader.remaining(), 0U);
    EXPECT_THAT(reader.seek(1, "f").array<std::uint8_t>(2, "f"), testing::ElementsAre(2, 3));
}

TEST(Bytes, FieldsAreWrittenLittleEndian) {
    ByteWriter writer;
    writer.u8(1).u16(0x0302).u32(0).f32(1.5).c_string("hi").set_u32(3, 0x07060504);
    EXPECT_EQ(as_text(writer.bytes()), record);
    EXPECT_THROW(writer.set_u32(11, 0), std::out_of_range);
}

TEST(Bytes, AReadPastTheEndNamesTheFileThePlaceAndTheField) {
    ByteReader reader(as_bytes(record), "a.bin");
    EXPECT_THAT(
        error_of([&] { return reader.within("chunk 3").array<double>(0xFFFFFFFF, "heights"); }),
        HasSubstr(
            "a.bin: chunk 3: heights would reach byte 34,359,738,360, past the end of the file (14 bytes)"));
    EXPECT_THAT(error_of([&] { return reader.seek(15, "names"); }), HasSubstr("names would reach byte 15"));
    EXPECT_THAT(error_of([&] { return reader.seek(1, "a").part(2, "b").u32("id"); }),
                HasSubstr("id would reach byte 5, past the end of the part that holds it (byte 3)"));
    EXPECT_THAT(error_of([] { return ByteReader(as_bytes("abc"), "a").c_string("name"); }),
                HasSubstr("byte 4"));
    EXPECT_THAT(error_of([] { return ByteReader({}, "a").u8("b"); }), HasSubstr("a: the file is empty"));
}

TEST(Bytes, AFloatThatIsNotFiniteIsRefused) {
    const Bytes bytes = ByteWriter().f32(NAN).f32(INFINITY).finish();
    ByteReader reader(bytes, "a.bin");
    EXPECT_THAT(error_of([&] { return reader.f32("z"); }), HasSubstr("z: the number at byte 0 is NaN"));
    EXPECT_THAT(error_of([&] { return reader.f32("z"); }), HasSubstr("byte 4 is infinite"));
}

}  // namespace
}  // namespace plumb
