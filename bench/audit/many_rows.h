#pragma once

namespace plumb::bench {

/// Measures the peak memory of an audit of 3,000,000 creatures, beside the size of their dump and beside an
/// audit of a tenth as many.
void measure_many_rows();

}  // namespace plumb::bench
