#include "plumb/base/text.h"

#include <gtest/gtest.h>

namespace plumb {
namespace {

TEST(Text, ALargeCountIsGroupedInThrees) {
    EXPECT_EQ(with_commas(999), "999");
    EXPECT_EQ(with_commas(91204), "91,204");
    EXPECT_EQ(with_commas(1000000), "1,000,000");
}

}  // namespace
}  // namespace plumb
