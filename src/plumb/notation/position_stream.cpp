#include "plumb/notation/position_stream.h"

#include <algorithm>
#include <array>
#include <deque>
#include <sstream>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/limits.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/line_reader.h"
#include "plumb/notation/internal/paste.h"
#include "plumb/notation/internal/replies.h"
#include "plumb/notation/internal/table.h"

namespace plumb {
namespace {

using notation_detail::Role;

// Input that never ends and never holds a position must still get an answer.
constexpr std::size_t most_title_lines = 1000;
constexpr std::size_t most_skipped_lines = 2'000'000;  // A spreadsheet may save 1,048,576 empty rows.

/// What a spreadsheet writes for a failed formula. A row that starts with one is no comment.
constexpr std::array<std::string_view, 8> spreadsheet_errors{
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!",
};

bool holds_no_position(std::string_view line) {
    if (std::ranges::any_of(spreadsheet_errors, [&](auto error) { return line.starts_with(error); }))
        return false;
    if (line.starts_with('#') || line == "--" || notation_detail::without_comments(line).empty()) return true;
    // Markdown's fence, perhaps with a language.
    if (line.starts_with("```") && std::ranges::all_of(line.substr(3), is_letter)) return true;
    return notation_detail::is_rule(line) || line.find_first_not_of(",;\t ") == std::string_view::npos;
}

/// Whether `line` is numbers and separators alone, perhaps after `.go xyz`, as nearly every line of a long
/// list is.
bool is_bare_numbers(std::string_view line) {
    constexpr std::string_view go = ".go xyz ";
    if (line.starts_with(go)) line.remove_prefix(go.size());
    const std::size_t first = line.starts_with('-') ? 1 : 0;
    return line.size() > first && is_digit(line[first]) && is_digit(line.back()) &&
           std::ranges::all_of(line, [](char c) {
               return is_digit(c) || c == '.' || c == '-' || c == ' ' || c == ',' || c == '\t';
           });
}

/// A title is prose: a line with two numbers or a label is a position, good or bad.
bool could_be_title(std::string_view line) {
    if (line.find_first_of("-+.[{(/0123456789") == 0 || notation_detail::may_hold_position(line))
        return false;
    const auto labels = notation_detail::find_labels(line);
    if (notation_detail::has_role(labels, Role::map) || to_lower(line).starts_with("zonex:")) return false;
    return std::ranges::count_if(notation_detail::words_of(line, " \t,;|(){}\"'`"),
                                 [](std::string_view word) {
                                     return word.find_first_of("0123456789") <= 1 ||
                                            name_key(word) == "nan" || name_key(word) == "inf";
                                 }) < 2;
}

/// Opening braces and square brackets less closing ones, outside JSON strings.
int brace_balance(std::string_view line) {
    int balance = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\\') {
            ++i;
        } else if (line[i] == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            balance +=
                (line[i] == '{' || line[i] == '[' ? 1 : 0) - (line[i] == '}' || line[i] == ']' ? 1 : 0);
        }
    }
    return balance;
}

/// Whether `line` starts a JSON object or an array, and not with a chat log's time or a name in brackets.
bool opens_json(std::string_view line) {
    return line.starts_with('{') || line == "[" || line.starts_with("[[");
}

bool is_position(std::string_view text) {
    try {
        static_cast<void>(parse_position(text));
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// A line as a table is read from it: with the bars and the blanks that part its cells.
struct TableLine {
    explicit TableLine(std::string_view line)
        : whole(notation_detail::starts_with_colour_code(line)
                    ? notation_detail::clean_paste(line)
                    : notation_detail::with_plain_characters(line)),
          bare(notation_detail::without_chat_prefixes(whole)) {}

    std::string whole;
    std::string bare;  ///< Without a chat's prefix.
};

}  // namespace

class PositionStream::Reader {
public:
    explicit Reader(std::istream& input) : lines_(input) {}

    [[nodiscard]] std::size_t line() const { return lines_.line(); }

    std::vector<Entry> take_warnings() { return std::exchange(warnings_, {}); }

    std::optional<Entry> next() {
        if (pairs_.empty()) {
            auto entry = next_text();
            if (!entry) return std::nullopt;
            for (std::string& pair : notation_detail::listed_pairs(entry->text))
                pairs_.push_back({entry->line, std::move(pair)});
            if (pairs_.empty()) return entry;
        }
        Entry pair = std::move(pairs_.front());
        pairs_.pop_front();
        return pair;
    }

private:
    /// The text of the next position, or of the next list of pairs.
    std::optional<Entry> next_text() {
        std::optional<Entry> title;
        std::size_t title_lines = 0;
        last_entry_line_ = line();
        while (auto entry = next_line()) {
            if (!header_ && insert_.empty() && is_bare_numbers(entry->text)) {
                past_title_ = true;
                in_reply_ = false;
                return entry;
            }
            const std::string clean = notation_detail::clean_paste(entry->text);
            const TableLine table_line(entry->text);
            const std::string& plain = table_has_prefix_ ? table_line.bare : table_line.whole;
            if (const auto row = row_of_insert(clean)) {
                past_title_ = true;
                if (!row->empty()) return Entry{entry->line, *row};
            } else if (take_header(table_line)) {
                past_title_ = true;
                in_reply_ = false;
            } else if (holds_no_position(clean)) {
                continue;
            } else if (header_ && notation_detail::is_row(*header_, plain)) {
                const auto label = notation_detail::totals_label(*header_, plain);
                if (!label) return table_row(entry->line, plain);
                warn(entry->line,
                     fmt::format("the row {} is left out, as a row of totals", in_quotes(*label)));
            } else if (notation_detail::is_reply_detail(clean, in_reply_)) {
                in_reply_ = true;
            } else if (!past_title_ && could_be_title(clean)) {
                if (!title) title = std::move(entry);
                if (++title_lines > most_title_lines) give_up(most_title_lines);
            } else {
                past_title_ = true;
                const bool is_object = trim(plain).starts_with('{');
                entry->text = is_object ? std::string(trim(plain)) : clean;
                return opens_json(clean) ? join_braces(std::move(*entry)) : join_reply(std::move(*entry));
            }
        }
        // A title with nothing under it was meant as a position, and deserves its error.
        return std::exchange(past_title_, true) ? std::nullopt : title;
    }

    Entry table_row(std::size_t line, std::string_view text) {
        Entry row{line, notation_detail::labelled_row(*header_, text)};
        if (sums_.add(row.text))
            warn(
                line,
                "the row is read as a position, but is the sum of the rows above: it may be a row of totals");
        return row;
    }

    void warn(std::size_t line, std::string text) {
        constexpr std::size_t most_kept = 1000;  // For a caller that never takes them.
        if (warnings_.size() < most_kept) warnings_.push_back({line, std::move(text)});
    }

    [[noreturn]] void give_up(std::size_t lines) {
        gave_up_ = past_title_ = true;
        throw Error(
            fmt::format("more than {} lines in a row hold no position, so no more is read",
                        with_commas(lines)),
            "Check that it is the right input: a position on each line, such as -8949.95 -132.493 83.5312.");
    }

    std::optional<Entry> next_line() {
        if (later_error_) throw Error(*std::exchange(later_error_, std::nullopt));
        if (gave_up_) return std::nullopt;
        if (put_back_) return std::exchange(put_back_, std::nullopt);
        auto text = lines_.next();
        if (!text) return std::nullopt;
        if (line() - last_entry_line_ > most_skipped_lines + 1) give_up(most_skipped_lines);
        return Entry{lines_.line(), std::move(*text)};
    }

    bool take_header(const TableLine& line) {
        auto header = notation_detail::as_header(line.bare);
        const bool in_a_list = past_title_ && (!header_ || header_->is_plain);
        if (!header || (in_a_list && notation_detail::could_be_remark(*header))) return false;
        header_ = std::move(header);
        table_has_prefix_ = line.bare != line.whole;
        sums_ = {};
        return true;
    }

    /// Each row of an `INSERT` becomes a statement of its own. Empty for a line of one that has no row, and
    /// none for any other line.
    std::optional<std::string> row_of_insert(std::string_view line) {
        if (const std::string_view head = notation_detail::insert_head(line); !head.empty()) {
            insert_ = head;
            line = trim(line.substr(head.size()));
        } else if (insert_.empty() || holds_no_position(line)) {
            return std::nullopt;
        }
        const std::string_view word(line.begin(), std::ranges::find_if_not(line, is_letter));
        if (to_lower(word).starts_with("value")) line = trim(line.substr(word.size()));
        if (line.starts_with(',')) line = trim(line.substr(1));
        const std::string code = notation_detail::without_comments(line);
        if (code.empty()) return "";
        const std::string head =
            code.ends_with(';') || !code.starts_with('(') ? std::exchange(insert_, {}) : insert_;
        if (!code.starts_with('(')) return std::nullopt;
        return fmt::format("{} VALUES {}", head, line);
    }

    static void append(Entry& entry, std::string_view line) {
        if (entry.text.size() + 1 + line.size() > limits::position_text_bytes)
            notation_detail::refuse_long_text();
        entry.text.append("\n").append(line);
    }

    Entry join_braces(Entry entry) {
        for (int open = brace_balance(entry.text); open > 0;) {
            auto more = next_line();
            if (!more) break;
            // In JSON Lines, an object that is cut short must not swallow the rest.
            if (more->text.starts_with("{\"")) {
                put_back_ = std::move(more);
                break;
            }
            append(entry, more->text);
            open += brace_balance(more->text);
        }
        return entry;
    }

    /// The line with a reply's position takes the later lines that add to it, as far as those have arrived.
    Entry join_reply(Entry entry) {
        entry = join_gps(std::move(entry));
        in_reply_ = notation_detail::is_reply_position(entry.text);
        while (in_reply_ && !put_back_ && lines_.has_more()) {
            std::optional<Entry> more;
            try {
                more = next_line();
            } catch (const Error& error) {
                later_error_ = error;  // The position is good, and is handed over first.
            }
            if (!more) break;
            const std::string clean = notation_detail::clean_paste(more->text);
            if (notation_detail::adds_to_position(clean)) {
                append(entry, clean);
            } else if (!clean.empty() &&
                       (notation_detail::as_header(clean) || !notation_detail::insert_head(clean).empty() ||
                        !notation_detail::is_reply_detail(clean, true))) {
                put_back_ = std::move(more);
            }
        }
        return entry;
    }

    /// The line that names the map takes the line of coordinates after it.
    Entry join_gps(Entry entry) {
        const auto labels = notation_detail::find_labels(entry.text);
        if (!notation_detail::has_role(labels, Role::map) || notation_detail::has_role(labels, Role::x))
            return entry;
        while (auto more = next_line()) {
            const std::string clean = notation_detail::clean_paste(more->text);
            if (holds_no_position(clean) || notation_detail::is_reply_detail(clean, false)) continue;
            const auto following = notation_detail::find_labels(clean);
            if (notation_detail::has_role(following, Role::x) &&
                !notation_detail::has_role(following, Role::map)) {
                append(entry, clean);
            } else {
                put_back_ = std::move(more);
            }
            break;
        }
        return entry;
    }

    notation_detail::LineReader lines_;
    std::optional<Entry> put_back_;
    std::optional<Error> later_error_;  ///< Met while looking ahead.
    std::deque<Entry> pairs_;           ///< The rest of a list of pairs.
    std::vector<Entry> warnings_;
    std::optional<notation_detail::TableHeader> header_;
    bool table_has_prefix_ = false;  ///< The header had a chat's prefix. Otherwise a row's time is a cell.
    notation_detail::ColumnSums sums_;
    std::string insert_;  ///< The head of the statement whose rows are being read.
    std::size_t last_entry_line_ = 0;
    bool in_reply_ = false;  ///< The lines before were a server's reply.
    bool past_title_ = false;
    bool gave_up_ = false;
};

PositionStream::PositionStream(std::istream& input) : reader_(std::make_unique<Reader>(input)) {}
PositionStream::PositionStream(PositionStream&&) noexcept = default;
PositionStream& PositionStream::operator=(PositionStream&&) noexcept = default;
PositionStream::~PositionStream() = default;

std::optional<PositionStream::Entry> PositionStream::next() {
    try {
        return reader_->next();
    } catch (const Error& error) {
        throw error.on_line(reader_->line());
    }
}

std::vector<PositionStream::Entry> PositionStream::take_warnings() { return reader_->take_warnings(); }

SplitPositions split_positions(std::string_view text) {
    const auto whole = [&] { return SplitPositions{{{1, std::string(text)}}, {}}; };
    const bool is_one_line = std::ranges::none_of(text, [](char c) { return c == '\n' || c == '\r'; });
    if (is_one_line && notation_detail::listed_pairs(trim(text)).empty()) return whole();

    std::istringstream input{std::string(text)};
    PositionStream stream(input);
    SplitPositions split;
    while (auto entry = stream.next()) split.entries.push_back(std::move(*entry));
    split.warnings = stream.take_warnings();
    const auto count = [&](const auto& test) {
        return std::ranges::count_if(split.entries, test, &PositionStream::Entry::text);
    };
    // "x=1", "y=2" and "z=3" on three lines are parts of one position.
    const auto starts_position = [](std::string_view part) {
        const auto labels = notation_detail::find_labels(part);
        const bool is_rest =
            notation_detail::has_role(labels, Role::y) || notation_detail::has_role(labels, Role::z);
        return notation_detail::has_role(labels, Role::x) ||
               (!is_rest && notation_detail::may_hold_position(part));
    };
    const bool is_spread = count(is_position) < std::ssize(split.entries) && count(starts_position) <= 1;
    if (split.entries.empty() || (is_spread && is_position(text))) split.entries = whole().entries;
    return split;
}

}  // namespace plumb
