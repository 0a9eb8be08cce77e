#pragma once

#include <filesystem>
#include <string_view>

#include <gtest/gtest.h>

namespace plumb::test {

/// A file of this repository.
std::filesystem::path source_path(std::string_view relative);

/// A file under $PLUMB_TEST_DATA.
std::filesystem::path real_path(std::string_view relative);

/// The fixture of tests on real files, which are skipped without $PLUMB_TEST_DATA.
class RealFiles : public ::testing::Test {
protected:
    void SetUp() override;
};

/// An empty folder that is removed with all that it holds.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view relative) const { return path_ / relative; }

    /// Writes a file inside, and returns its path.
    std::filesystem::path write(std::string_view relative, std::string_view content) const;

private:
    std::filesystem::path path_;
};

}  // namespace plumb::test
