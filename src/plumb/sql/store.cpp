#include "plumb/sql/store.h"

#include <utility>

#include <fmt/format.h>

#include "plumb/base/encoding.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/sql/internal/script.h"
#include "plumb/sql/internal/storage.h"

namespace plumb::sql {
namespace {

using sql_detail::Refusal;
using sql_detail::Storage;

constexpr const char* column_advice =
    "Give each column a name of its own, and leave out those that are not needed.";

void run_path(Storage& storage, const std::filesystem::path& path, sql_detail::Run run) {
    try {
        run_script(storage, sql_detail::Splitter(sql_detail::open_text_source(path)), path.string(), run);
    } catch (const Error& error) {
        throw error.at(path.string());
    }
}

}  // namespace

Store::Store(KeptTables kept) : storage_(std::make_unique<Storage>(std::move(kept))) {}
Store::Store(Store&&) noexcept = default;
Store& Store::operator=(Store&&) noexcept = default;
Store::~Store() = default;

void Store::run_file(const std::filesystem::path& path) { run_path(*storage_, path, sql_detail::Run::first); }

void Store::run_file_again(const std::filesystem::path& path) {
    doubt_tables();
    run_path(*storage_, path, sql_detail::Run::again);
}

void Store::freeze_after(std::function<bool(const std::string& file)> is_last) {
    storage_->freeze_after(std::move(is_last));
}

void Store::doubt_tables() { storage_->doubt("", true); }

void Store::run_text(std::string_view text, const std::string& name) {
    try {
        run_script(*storage_, sql_detail::Splitter(TextDecoder().decode(std::string(text), true)), name);
    } catch (const Error& error) {
        throw error.at(name);
    }
}

QueryResult Store::query(std::string_view text) { return run_query(*storage_, text); }

std::vector<std::string> Store::tables() const { return storage_->tables(); }
bool Store::has_table(std::string_view table) const { return storage_->has_table(table); }
const std::vector<Column>& Store::columns(std::string_view table) const {
    return storage_->at(table).columns;
}

std::vector<std::string> Store::column_names(std::string_view table) const {
    std::vector<std::string> names;
    for (const Column& column : columns(table)) names.push_back(column.name);
    return names;
}

std::vector<std::string> Store::key(std::string_view table) const {
    return storage_->at(table).primary_key();
}
bool Store::is_whole(std::string_view table) const { return storage_->at(table).whole; }

std::size_t Store::row_count(std::string_view table) const {
    storage_->connection().renew_allowance();
    return storage_->row_count(storage_->at(table));
}

const std::vector<std::string>& Store::files() const { return storage_->files(); }
const std::vector<DbWarning>& Store::warnings() const { return storage_->warnings(); }
const std::vector<UnmatchedUpdate>& Store::unmatched_updates() const { return storage_->unmatched_updates(); }
const std::vector<RefusedStatement>& Store::refused_statements() const { return storage_->refused(); }
const std::vector<Directive>& Store::directives() const { return storage_->directives(); }

void Store::skip_table(std::string_view table, std::span<const std::string> columns) {
    storage_->kept().on_skipped(table, columns);
    storage_->kept().on_skipped_definition(table);
}

std::uint32_t Store::add_file(std::string name) { return storage_->add_file(std::move(name)); }

void Store::create_table(std::string_view name, std::vector<Column> columns, std::vector<std::string> key) {
    if (storage_->is_frozen(name)) return;
    sql_detail::Schema schema{.name = to_lower(name), .columns = std::move(columns), .whole = false};
    if (!key.empty()) schema.keys.push_back({std::string(sql_detail::primary_key_name), std::move(key)});
    try {
        storage_->create(std::move(schema));
    } catch (const Refusal& refusal) {
        throw Error(fmt::format("table {}: {}", in_quotes(name), printable(refusal.what())), column_advice);
    }
}

void Store::drop_table(std::string_view table) { storage_->drop_table(table); }

void Store::add_column(std::string_view table, std::string_view column) {
    try {
        storage_->add_column(table, column);
    } catch (const Refusal& refusal) {
        throw Error(refusal.what(), column_advice);
    }
}

void Store::warn(DbWarning warning) { storage_->warn(std::move(warning)); }

void Store::warn(RowOrigin origin, std::string message, std::optional<std::string> lost_from) {
    storage_->warn(origin, std::move(message), std::move(lost_from));
}

struct RowWriter::State {
    State(Storage& into, std::string_view name)
        : storage(into), table(*into.find(into.at(name).name)), batch(into.connection()) {}

    Storage& storage;
    sql_detail::Table& table;
    sql_detail::Savepoint batch;
    std::vector<std::size_t> columns;
    std::vector<SqlValue> row;
};

RowWriter::RowWriter(Store& store, std::string_view table, std::span<const std::string> columns)
    : state_(std::make_unique<State>(*store.storage_, table)) {
    if (store.storage_->is_frozen(table)) return;
    for (const std::string& column : columns) state_->columns.push_back(state_->table.index_of(column));
    for (const Column& column : state_->table.columns) state_->row.push_back(sql_detail::default_of(column));
}

RowWriter::~RowWriter() {
    try {
        state_->batch.keep();
    } catch (const std::exception&) {
        return;  // Out of memory, which a write has reported already.
    }
}

void RowWriter::write(std::span<const SqlValue> values, RowOrigin origin) {
    auto& [storage, table, batch, columns, row] = *state_;
    if (storage.is_frozen(table.name)) return;
    storage.connection().renew_allowance();
    try {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const Column& column = table.columns[columns[i]];
            SqlValue& value = row[columns[i]] = values[i];
            const auto misfit = sql_detail::fit_value(column, value);
            if (misfit != sql_detail::Misfit::none) throw Refusal(describe(misfit, column));
            if (column.auto_increment) table.count_past(value);
        }
        storage.replace(table, row, origin);
    } catch (const Refusal& refusal) {
        storage.warn(origin, fmt::format("{}: row left out: {}", table.name, refusal.what()), table.name);
    }
}

struct RowCursor::State {
    const Storage& storage;
    sql_detail::Prepared select;  ///< The rowid, then the chosen columns.
};

RowCursor::RowCursor(const Store& store, std::string_view table, std::span<const std::string> columns) {
    using sql_detail::quoted_list;
    const std::vector<std::string> key = store.key(table);
    const std::string select = fmt::format(
        "SELECT _rowid_{}{} FROM {} ORDER BY {}", columns.empty() ? "" : ", ", quoted_list(columns),
        sql_detail::quote_name(table), key.empty() ? "_rowid_" : quoted_list(key));
    const Storage& storage = *store.storage_;
    storage.connection().renew_allowance();
    state_ = std::make_unique<State>(State{storage, storage.connection().prepare(select)});
}

RowCursor::~RowCursor() = default;

bool RowCursor::next() { return state_->select.step(); }
SqlValue RowCursor::value(std::size_t column) const { return state_->select.value(column + 1); }

std::optional<double> RowCursor::number(std::size_t column) const {
    const SqlValue held = value(column);
    if (is_null(held)) return std::nullopt;
    if (const auto* text = std::get_if<std::string>(&held)) return parse_number(trim(*text));
    return as_number(held);
}

std::optional<std::int64_t> RowCursor::integer(std::size_t column) const {
    const SqlValue held = value(column);
    if (const auto* whole = std::get_if<std::int64_t>(&held)) return *whole;
    return parse_integer(trim(as_text(held)));
}

std::optional<std::string> RowCursor::text(std::size_t column) const {
    const SqlValue held = value(column);
    return is_null(held) ? std::nullopt : std::optional(as_text(held));
}

RowOrigin RowCursor::origin() const {
    return state_->storage.origin_of(std::get<std::int64_t>(state_->select.value(0)));
}

}  // namespace plumb::sql
