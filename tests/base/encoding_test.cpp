#include "plumb/base/encoding.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "plumb/base/internal/utf8.h"

namespace plumb {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, OverlongFormsSurrogatesAndCutCharactersAreNotUtf8) {
    EXPECT_TRUE(is_utf8("aé€\U0001F600"));
    for (const char* text :
         {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
        EXPECT_FALSE(is_utf8(text));
    }
}

TEST(Encoding, EveryWayOfSavingATextGivesTheSameOne) {
    for (const auto saved : {"é€\n"sv, "\xEF\xBB\xBFé€\r\n"sv, "\xE9\x80\r"sv,
                             "\xFF\xFE\xE9\0\xAC\x20\r\0\n\0"sv, "\xFE\xFF\0\xE9\x20\xAC\0\n"sv}) {
        EXPECT_EQ(decode_text(saved), "é€\n");
    }
}

TEST(Encoding, WhatIsNoCharacterBecomesTheReplacementCharacter) {
    EXPECT_EQ(to_utf8("\x81"), "\uFFFD");
    EXPECT_EQ(decode_text("\xFF\xFE\0\xD8z\0z"sv), "\uFFFDz\uFFFD");
}

RC_GTEST_PROP(Encoding, AnyBytesDecodeToUtf8WithNoCarriageReturn, (const std::string& bytes)) {
    const std::string text = decode_text(*rc::gen::element<std::string>("", "\xFF\xFE", "\xFE\xFF") + bytes);
    RC_ASSERT(is_utf8(text));
    RC_ASSERT(text.find('\r') == std::string::npos);
}

}  // namespace
}  // namespace plumb
