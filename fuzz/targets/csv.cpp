#include "plumb/base/encoding.h"
#include "plumb/worlddb/internal/sources.h"
#include "plumb/worlddb/internal/typed_rows.h"
#include "target.h"

void plumb::fuzz::parse(ByteSpan input) {
    Store store;
    accepts([&] { apply_csv(store, decode_text(as_text(input)), "input.csv"); });
    std::vector<DbWarning> warnings;
    accepts([&] { return read_typed_rows(store, warnings); });
}
