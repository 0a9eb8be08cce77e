#include "plumb/base/encoding.h"
#include "plumb/worlddb/internal/sql/script.h"
#include "plumb/worlddb/internal/typed_rows.h"
#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    Store store;
    accepts([&] { run_sql_text(store, decode_text(as_text(input)), "input.sql"); });
    std::vector<DbWarning> warnings;
    accepts([&] { return read_typed_rows(store, warnings); });
}
