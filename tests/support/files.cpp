#include "support/files.h"

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "plumb/base/file.h"

namespace plumb::test {
namespace {

std::filesystem::path real_folder() {
    const char* folder = std::getenv("PLUMB_TEST_DATA");
    return folder != nullptr ? folder : "";
}

}  // namespace

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(PLUMB_SOURCE_DIR) / relative;
}

std::filesystem::path real_path(std::string_view relative) { return real_folder() / relative; }

void RealFiles::SetUp() {
    if (real_folder().empty()) GTEST_SKIP() << "PLUMB_TEST_DATA is not set";
}

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "plumb-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view relative, std::string_view content) const {
    write_file(path_ / relative, content);
    return path_ / relative;
}

}  // namespace plumb::test
