#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "plumb/worlddb/database.h"

namespace plumb {

enum class ColumnType {
    any,  ///< Never declared: text that reads as a number is held as that number.
    integer,
    float32,
    float64,  ///< DECIMAL too.
    text,
};

/// A column as MySQL declares it. `{"name"}` is one that takes any value.
struct Column {
    std::string name;
    ColumnType type = ColumnType::any;
    double lowest = std::numeric_limits<double>::lowest();
    double highest = std::numeric_limits<double>::max();
    std::optional<int> decimals;
    std::optional<std::size_t> length;  ///< In characters.
    bool trims = false;                 ///< CHAR drops the spaces at its end.
    bool nullable = true;
    bool auto_increment = false;
    std::optional<SqlValue> default_value;
};

/// Why a value could not be held as it was given.
enum class Misfit { none, null, out_of_range, not_a_number, too_long };

/// Turns `value` into what MariaDB would hold. After a misfit it is the nearest value that fits.
Misfit fit_value(const Column& column, SqlValue& value);

/// Such as "the value of 'map' is out of range".
[[nodiscard]] std::string describe(Misfit misfit, const Column& column);

/// The default; without one NULL, or for a column that is NOT NULL its type's zero.
[[nodiscard]] SqlValue default_of(const Column& column);

/// As MySQL converts them. NULL gives "" and 0.
[[nodiscard]] std::string as_text(const SqlValue& value);
[[nodiscard]] double as_number(const SqlValue& value);

[[nodiscard]] inline bool is_null(const SqlValue& value) { return value.index() == 0; }

}  // namespace plumb
