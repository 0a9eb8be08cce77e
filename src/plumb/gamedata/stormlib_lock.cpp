#include "plumb/gamedata/stormlib_lock.h"

namespace plumb {

std::unique_lock<std::mutex> lock_stormlib() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

}  // namespace plumb
