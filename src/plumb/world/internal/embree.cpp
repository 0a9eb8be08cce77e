#include "plumb/world/internal/embree.h"

#include <stdexcept>

#include <fmt/format.h>
#include <tbb/task_arena.h>

namespace plumb::world_detail {
namespace {

void check_embree(RTCDevice device) {
    const RTCError error = rtcGetDeviceError(device);
    if (error == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (error != RTC_ERROR_NONE)
        throw std::runtime_error(fmt::format("Embree failed with error {}", static_cast<int>(error)));
}

bool count_embree_bytes(void* ledger, ssize_t bytes, bool /*post*/) {
    *static_cast<Ledger*>(ledger) += bytes;
    return true;
}

}  // namespace

RTCDevice EmbreeDevice::get() {
    const std::lock_guard lock(starting_);
    if (!device_) {
        device_.reset(rtcNewDevice("hugepages=0"));
        check_embree(device_.get());
        rtcSetDeviceMemoryMonitorFunction(device_.get(), count_embree_bytes, ledger_);
    }
    return device_.get();
}

EmbreeScene EmbreeDevice::new_scene() {
    EmbreeScene scene(rtcNewScene(get()));
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST | RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION);
    return scene;
}

EmbreeGeometry EmbreeDevice::new_triangles() {
    return EmbreeGeometry(rtcNewGeometry(get(), RTC_GEOMETRY_TYPE_TRIANGLE));
}

void EmbreeDevice::commit(RTCScene scene) {
    // A scene keeps a oneTBB task group for life. Built straight from a parallel loop, the group would keep a
    // pointer to that loop's stack frame, which oneTBB follows whenever any later loop throws. `execute`
    // leaves the group with no parent.
    tbb::task_arena(tbb::task_arena::attach{}).execute([&] {
        // The caller holds a lock, so while it waits it must not take up a query that wants the same lock.
        tbb::this_task_arena::isolate([&] { rtcCommitScene(scene); });
    });
    check_embree(get());
}

}  // namespace plumb::world_detail
