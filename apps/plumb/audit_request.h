#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.h"
#include "plumb/audit/audit.h"
#include "sources.h"

namespace plumb::cli {

struct Audited {
    AuditResult result;
    std::size_t accepted = 0;  ///< By the baseline, and so not among the findings.
};

/// The options that say what to audit, and how strictly.
class AuditRequest {
public:
    void declare(Command& command);

    [[nodiscard]] Audited run(const Sources& sources, const World& world) const;

    [[nodiscard]] bool has_baseline() const { return baseline_.has_value(); }

private:
    [[nodiscard]] AuditOptions options_for(const World& world) const;
    [[nodiscard]] Database open_database(const Sources& sources) const;

    std::vector<std::string> maps_;
    std::vector<std::string> zones_;
    std::vector<std::string> tables_;
    std::vector<std::string> rules_;
    std::vector<std::string> only_;
    std::optional<std::string> error_yards_;
    std::optional<std::string> note_yards_;
    std::optional<std::string> baseline_;
    bool errors_only_ = false;
    bool with_faults_ = false;
};

}  // namespace plumb::cli
