#pragma once

/// Ownership of Embree's objects.

#include <memory>
#include <mutex>

#include <embree3/rtcore.h>

#include "plumb/world/internal/ledger.h"

namespace plumb::world_detail {

struct ReleaseEmbree {
    void operator()(RTCDevice device) const { rtcReleaseDevice(device); }
    void operator()(RTCScene scene) const { rtcReleaseScene(scene); }
    void operator()(RTCGeometry geometry) const { rtcReleaseGeometry(geometry); }
};

using EmbreeScene = std::unique_ptr<RTCSceneTy, ReleaseEmbree>;
using EmbreeGeometry = std::unique_ptr<RTCGeometryTy, ReleaseEmbree>;

/// Started on first use, so that questions about terrain and floors do not pay for it.
class EmbreeDevice {
public:
    /// What Embree allocates goes on `ledger`.
    explicit EmbreeDevice(Ledger& ledger) : ledger_(&ledger) {}

    /// Watertight, and open to a filter on each query.
    [[nodiscard]] EmbreeScene new_scene();
    [[nodiscard]] EmbreeGeometry new_triangles();

    /// Builds the scene. Throws if anything since the last call failed on this thread.
    void commit(RTCScene scene);

private:
    RTCDevice get();

    Ledger* ledger_;
    std::mutex starting_;
    std::unique_ptr<RTCDeviceTy, ReleaseEmbree> device_;
};

}  // namespace plumb::world_detail
