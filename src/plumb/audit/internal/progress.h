#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>

#include "plumb/audit/audit.h"

namespace plumb::audit_detail {

/// Counts the work of one stage on any thread, and calls `AuditOptions::progress` at every `stride`th piece.
class Progress {
public:
    Progress(const AuditOptions& options, std::size_t total, std::size_t stride)
        : options_(options), total_(total), stride_(stride) {}

    void count_one() {
        if (!options_.progress) return;
        const std::size_t done = ++done_;
        if (done % stride_ != 0 && done != total_) return;
        const std::lock_guard lock(reporting_);
        options_.progress(done_, total_);
    }

private:
    const AuditOptions& options_;
    std::size_t total_;
    std::size_t stride_;
    std::atomic<std::size_t> done_ = 0;
    std::mutex reporting_;
};

}  // namespace plumb::audit_detail
