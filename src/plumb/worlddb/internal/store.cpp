#include "plumb/worlddb/internal/store.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/text.h"
#include "plumb/worlddb/internal/db_limits.h"
#include "plumb/worlddb/internal/known_tables.h"
#include "plumb/worlddb/internal/sql/functions.h"
#include "plumb/worlddb/internal/table_catalogue.h"

namespace plumb {
namespace {

/// Building an index costs about as much as this many scans, and is of no use to a small table.
constexpr int searches_for_an_index = 4;
constexpr std::size_t rows_for_an_index = 200;

std::string sqlite_declaration(const Column& column) {
    const std::string_view type = column.type == ColumnType::text      ? "TEXT"
                                  : column.type == ColumnType::float32 ? "FLOAT"
                                  : column.type == ColumnType::float64 ? "DOUBLE"
                                                                       : "NUMERIC";
    return fmt::format("{} {} COLLATE caseless", sql::quote_name(column.name), type);
}

std::string quoted_list(std::span<const std::string> names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + sql::quote_name(name);
    return list;
}

void refuse_reserved_name(std::string_view column) {
    if (equal_ignoring_case(column, "_rowid_")) throw sql::Refusal("a column cannot be named '_rowid_'");
}

void check_column_count(std::size_t count) {
    if (count <= db_limits::table_columns) return;
    throw sql::Refusal("a table has at most " + with_commas(db_limits::table_columns) + " columns");
}

sql::Prepared prepare_insert(const sql::Connection& connection, std::string_view table,
                             const std::vector<Column>& columns) {
    std::string names = "_rowid_";
    std::string parameters = "?";
    for (const Column& column : columns) {
        names += ", " + sql::quote_name(column.name);
        parameters += ", ?";
    }
    return connection.prepare(
        fmt::format("INSERT INTO {} ({}) VALUES ({})", sql::quote_name(table), names, parameters));
}

sql::Prepared select_in_key_order(const Store& store, std::string_view table,
                                  std::span<const std::string> columns) {
    const std::vector<std::string> key = store.key(table);
    store.connection().renew_allowance();
    return store.connection().prepare(fmt::format(
        "SELECT _rowid_{}{} FROM {} ORDER BY {}", columns.empty() ? "" : ", ", quoted_list(columns),
        sql::quote_name(table), key.empty() ? "_rowid_" : quoted_list(key)));
}

}  // namespace

Store::Store() { sql::define_mysql_functions(connection_); }

std::uint32_t Store::add_file(std::string name) {
    files_.push_back(std::move(name));
    return static_cast<std::uint32_t>(files_.size() - 1);
}

std::vector<std::string> Store::tables() const {
    std::vector<std::string> names;
    for (const auto& [name, table] : tables_) {
        if (is_kept_table(name)) names.push_back(name);
    }
    return names;
}

bool Store::has_table(std::string_view table) const { return tables_.contains(to_lower(table)); }

sql::Table* Store::find(std::string_view table) {
    const auto found = tables_.find(to_lower(table));
    return found == tables_.end() ? nullptr : &found->second;
}

const sql::Table& Store::at(std::string_view table) const {
    const auto found = tables_.find(to_lower(table));
    if (found == tables_.end()) throw sql::Refusal("there is no table " + in_quotes(table));
    return found->second;
}

std::size_t Store::row_count(const sql::Table& table) const {
    const auto rows = connection_.prepare("SELECT COUNT(*) FROM " + sql::quote_name(table.name)).rows();
    return static_cast<std::size_t>(std::get<std::int64_t>(rows[0][0]));
}

std::vector<std::string> Store::columns(std::string_view table) const {
    std::vector<std::string> names;
    for (const Column& column : at(table).columns) names.push_back(column.name);
    return names;
}

std::vector<std::string> Store::key(std::string_view table) const { return at(table).primary_key(); }

bool Store::is_whole(std::string_view table) const { return at(table).whole; }

void Store::create_table(std::string_view name, std::vector<Column> columns, std::vector<std::string> key,
                         bool whole) {
    sql::Schema schema{.name = to_lower(name), .columns = std::move(columns), .whole = whole};
    if (!key.empty()) schema.keys.push_back({std::string(sql::primary_key_name), std::move(key)});
    try {
        create(std::move(schema));
    } catch (const sql::Refusal& refusal) {
        throw sql::Refusal(fmt::format("table {}: {}", in_quotes(name), printable(refusal.what())));
    }
}

void Store::create_in_sqlite(const sql::Schema& schema, std::string_view name) {
    if (schema.columns.empty()) throw sql::Refusal("a table needs a column");
    check_column_count(schema.columns.size());
    std::vector<std::string> parts;
    for (const Column& column : schema.columns) {
        refuse_reserved_name(column.name);
        parts.push_back(sqlite_declaration(column));
    }
    // FAIL, unlike the default, needs no journal for each row.
    for (const sql::UniqueKey& key : schema.keys) {
        parts.push_back("UNIQUE (" + quoted_list(key.columns) + ") ON CONFLICT FAIL");
    }
    connection_.execute(fmt::format("CREATE TABLE {} ({})", sql::quote_name(name), fmt::join(parts, ", ")));
}

sql::Table& Store::create(sql::Schema schema) {
    const std::string name = schema.name;
    sql::Savepoint savepoint(connection_);
    connection_.execute("DROP TABLE IF EXISTS " + sql::quote_name(name));
    create_in_sqlite(schema, name);
    savepoint.keep();
    return tables_[name] = sql::Table{std::move(schema)};
}

void Store::drop_table(std::string_view table) {
    connection_.execute("DROP TABLE IF EXISTS " + sql::quote_name(table));
    tables_.erase(to_lower(table));
}

void Store::drop_temporary_tables() {
    for (auto entry = tables_.begin(); entry != tables_.end();) {
        const sql::Table& table = (entry++)->second;
        if (table.temporary) drop_table(table.name);
    }
}

void Store::add_column(std::string_view table, std::string_view column) {
    if (at(table).find(column)) return;
    refuse_reserved_name(column);
    check_column_count(at(table).columns.size() + 1);
    const Column added{std::string(column)};
    connection_.execute(
        fmt::format("ALTER TABLE {} ADD {}", sql::quote_name(table), sqlite_declaration(added)));
    sql::Table& grown = *find(table);
    grown.columns.push_back(added);
    grown.insert.reset();
}

void Store::reshape(std::string_view table, sql::Schema schema,
                    std::span<const std::optional<std::size_t>> sources) {
    constexpr std::string_view draft = "being altered";
    const std::string old_name = to_lower(table);
    const std::string name = schema.name;
    if (name != old_name && has_table(name))
        throw sql::Refusal("table " + in_quotes(name) + " exists already");

    sql::Savepoint savepoint(connection_);
    create_in_sqlite(schema, draft);
    sql::Prepared copy = prepare_insert(connection_, draft, schema.columns);
    std::vector<SqlValue> row(sources.size());
    for (auto old = connection_.prepare("SELECT _rowid_, * FROM " + sql::quote_name(old_name)); old.step();) {
        copy.bind(0, old.value(0));
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Column& column = schema.columns[i];
            row[i] = sources[i] ? old.value(*sources[i] + 1) : default_of(column);
            if (column.auto_increment && !sources[i]) row[i] = schema.next_auto_value;
            const Misfit misfit = fit_value(column, row[i]);
            if (misfit != Misfit::none && schema.whole) throw sql::Refusal(describe(misfit, column));
            if (column.auto_increment) schema.count_past(row[i]);
            copy.bind(i + 1, row[i]);
        }
        if (!copy.write()) throw sql::Refusal("two rows would have the same key");
    }
    connection_.execute("DROP TABLE " + sql::quote_name(old_name));
    connection_.execute(
        fmt::format("ALTER TABLE {} RENAME TO {}", sql::quote_name(draft), sql::quote_name(name)));
    savepoint.keep();
    tables_.erase(old_name);
    tables_[name] = sql::Table{std::move(schema)};
}

void Store::note_search(sql::Table& table, std::size_t column) {
    const bool leads_a_key = std::ranges::any_of(
        table.keys, [&](const sql::UniqueKey& key) { return table.find(key.columns.front()) == column; });
    if (leads_a_key || table.indexed.contains(column)) return;
    table.searches.resize(table.columns.size());
    if (++table.searches[column] % searches_for_an_index != 0) return;
    const std::string name = sql::quote_name(table.name);
    if (row_count(table) < rows_for_an_index) return;
    connection_.execute(fmt::format("CREATE INDEX {} ON {} ({})",
                                    sql::quote_name(fmt::format("{} {}", table.name, column)), name,
                                    sql::quote_name(table.columns[column].name)));
    // Without statistics SQLite would as soon search by `map` as by `id`.
    connection_.execute("ANALYZE " + name);
    table.indexed.insert(column);
}

std::int64_t Store::new_rowid(RowOrigin origin) {
    origins_.push_back(origin);
    return std::ssize(origins_) - 1;
}

bool Store::insert(sql::Table& table, std::span<const SqlValue> row, RowOrigin origin) {
    if (!table.insert) table.insert = prepare_insert(connection_, table.name, table.columns);
    table.insert->bind_integer(0, new_rowid(origin));
    for (std::size_t i = 0; i < row.size(); ++i) table.insert->bind(i + 1, row[i]);
    return table.insert->write();
}

void Store::replace(sql::Table& table, std::span<const SqlValue> row, RowOrigin origin) {
    if (insert(table, row, origin)) return;
    for (const std::int64_t rowid : conflicts(table, row)) {
        connection_.execute(
            fmt::format("DELETE FROM {} WHERE _rowid_ = {}", sql::quote_name(table.name), rowid));
    }
    insert(table, row, origin);
}

std::vector<std::int64_t> Store::conflicts(const sql::Table& table, std::span<const SqlValue> row) const {
    std::vector<std::int64_t> rowids;
    for (const sql::UniqueKey& key : table.keys) {
        sql::Prepared select = connection_.prepare(
            fmt::format("SELECT _rowid_ FROM {} WHERE ({}) = ({})", sql::quote_name(table.name),
                        quoted_list(key.columns), fmt::join(std::string(key.columns.size(), '?'), ", ")));
        for (std::size_t i = 0; i < key.columns.size(); ++i)
            select.bind(i, row[table.index_of(key.columns[i])]);
        while (select.step()) rowids.push_back(std::get<std::int64_t>(select.value(0)));
    }
    return rowids;
}

void Store::warn(DbWarning warning) {
    if (warnings_.size() == db_limits::warnings) {
        throw db_limits::Exceeded(fmt::format("more than {} warnings, the last of them: {}",
                                              with_commas(db_limits::warnings), warning.message),
                                  "Check that it is the right source, and mend what it repeats.");
    }
    if (warning.lost_from && !warning.lost_from->empty()) {
        const KnownTable* table = find_known_table(*warning.lost_from);
        if (table == nullptr || !table->kind || table->kind == TableKind::creature_templates ||
            table->kind == TableKind::object_templates) {
            warning.lost_from.reset();
        }
    }
    warnings_.push_back(std::move(warning));
}

void Store::warn(RowOrigin origin, std::string message, std::optional<std::string> lost_from) {
    warn({files_.at(origin.file), origin.line, std::move(message), std::move(lost_from)});
}

void Store::note_unmatched(RowOrigin origin, std::string table) {
    unmatched_.push_back({files_.at(origin.file), origin.line, std::move(table)});
}

RowWriter::RowWriter(Store& store, std::string_view table, std::span<const std::string> columns)
    : store_(store), table_(*store.find(store.at(table).name)), batch_(store.connection()) {
    for (const std::string& column : columns) columns_.push_back(table_.index_of(column));
    for (const Column& column : table_.columns) row_.push_back(default_of(column));
}

RowWriter::~RowWriter() {
    try {
        batch_.keep();
    } catch (const std::exception&) {
        return;  // Out of memory, which a write has reported already.
    }
}

void RowWriter::write(std::span<const SqlValue> values, RowOrigin origin) {
    store_.connection().renew_allowance();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const Column& column = table_.columns[columns_[i]];
        SqlValue& value = row_[columns_[i]] = values[i];
        if (const Misfit misfit = fit_value(column, value); misfit != Misfit::none) {
            store_.warn(origin, fmt::format("{}: row left out: {}", table_.name, describe(misfit, column)),
                        table_.name);
            return;
        }
        if (column.auto_increment) table_.count_past(value);
    }
    try {
        store_.replace(table_, row_, origin);
    } catch (const sql::Refusal& refusal) {
        store_.warn(origin, fmt::format("{}: row left out: {}", table_.name, refusal.what()), table_.name);
    }
}

RowCursor::RowCursor(const Store& store, std::string_view table, std::span<const std::string> columns)
    : store_(store), select_(select_in_key_order(store, table, columns)) {}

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

RowOrigin RowCursor::origin() const { return store_.origin_of(std::get<std::int64_t>(select_.value(0))); }

}  // namespace plumb
