#pragma once

#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/files.h"
#include "support/process.h"

namespace plumb::test {

inline Finished run_gate(const std::string& script, const TempFolder& tree) {
    return run({"python3", "-B", source_path("tools/" + script), tree.path()});
}

inline void expect_passes(const Finished& gate) { EXPECT_EQ(gate.status, 0) << gate.out << gate.err; }

inline void expect_rejects(const Finished& gate, const std::string& message) {
    EXPECT_EQ(gate.status, 1) << gate.err;
    EXPECT_THAT(gate.out, testing::HasSubstr(message));
}

}  // namespace plumb::test
