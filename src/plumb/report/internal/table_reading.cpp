#include "plumb/report/internal/table_reading.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "plumb/base/error.h"
#include "plumb/base/file.h"

namespace plumb::report_detail {
namespace {

namespace fs = std::filesystem;

/// Applies an update that no source led to. False if the tables held its changes already.
bool apply_last(Database& database, const std::string& update) {
    const bool is_new = !database.includes_update(update);
    is_new ? database.apply(update) : database.apply_again(update);
    return is_new;
}

TableReading apply_and_read(const std::vector<std::string>& sources,
                            const std::vector<std::string>& updates) {
    for (const std::string& update : updates) {
        if (fs::is_directory(update))
            throw Error("it is a folder, and rows are picked by their file", "Name each file.").at(update);
    }
    TableReading reading;
    std::vector<std::string> lacking = updates;
    const auto meet = [&](const std::string& file) {
        if (std::erase_if(lacking, [&](const auto& update) { return is_same_update(file, update); }) > 0)
            reading.passed.push_back(file);
        return lacking.empty();
    };

    Database database;
    if (sources.empty() && updates.empty()) database.apply_built_in();
    if (!updates.empty()) database.freeze_after(meet);
    for (const std::string& source : sources) database.apply(source);
    database.freeze_after({});
    if (!database.files().empty()) meet(database.files().back());

    if (lacking.empty() && !reading.passed.empty()) {
        reading.in_place.push_back(reading.passed.back());
        reading.passed.pop_back();
    }
    for (const std::string& update : lacking) {
        const auto is_it = [&](const std::string& file) { return is_same_update(file, update); };
        if (std::ranges::any_of(reading.in_place, is_it)) continue;
        if (!apply_last(database, update)) reading.repeated.push_back(update);
        reading.in_place.push_back(database.files().back());
    }
    WorldDb rows = database.read_rows();
    reading.tables = {sources,
                      database.files(),
                      std::move(rows),
                      database.warnings(),
                      unread_positions(database),
                      database.directives()};
    for (const std::string& file : database.files()) {
        if (auto names = database.tables_not_read_in(file); !names.empty())
            reading.tables.tables_not_read_by_file[file] = std::move(names);
    }
    return reading;
}

/// The pages of a closed `Database` lie under its typed rows in the heap, where glibc would keep them, and
/// where the threads that load tiles cannot use them.
void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace

bool is_same_update(const std::string& file, const std::string& update) {
    std::error_code failure;
    if (file == update || fs::equivalent(file, update, failure)) return true;
    return fs::path(file).filename() == fs::path(update).filename() && fs::is_regular_file(file, failure) &&
           fs::is_regular_file(update, failure) && fs::file_size(file) == fs::file_size(update) &&
           read_file(file) == read_file(update);
}

TableReading read_tables_up_to(const std::vector<std::string>& sources,
                               const std::vector<std::string>& updates) {
    TableReading reading = apply_and_read(sources, updates);
    return_free_memory();
    return reading;
}

}  // namespace plumb::report_detail
