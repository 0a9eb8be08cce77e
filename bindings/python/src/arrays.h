#pragma once

/// NumPy arrays are made by NumPy and reached as buffers, so that one build suits NumPy 1 and 2.

#include <span>

#include "values.h"

namespace plumb::python {

/// A new array, to be filled. Its `values` may be written without the GIL.
template <class Value>
class NewArray {
public:
    template <class... Lengths>
    explicit NewArray(Lengths... shape)
        : array_(py::module_::import("numpy").attr("empty")(py::make_tuple(shape...),
                                                            py::format_descriptor<Value>::format())),
          buffer_(array_.request(true)) {}

    [[nodiscard]] std::span<Value> values() const {
        return {static_cast<Value*>(buffer_.ptr), static_cast<std::size_t>(buffer_.size)};
    }
    [[nodiscard]] const py::buffer& array() const { return array_; }

private:
    py::buffer array_;
    py::buffer_info buffer_;
};

/// The rows of an array of doubles, which may be read without the GIL.
class Rows {
public:
    Rows(const py::buffer& array, py::ssize_t columns) : buffer_(array.request()) {
        if (buffer_.format != "d" || buffer_.ndim != 2 || buffer_.shape[1] != columns ||
            PyBuffer_IsContiguous(buffer_.view(), 'C') == 0) {
            throw py::value_error("the array's shape or type was changed after it was given its space");
        }
    }

    [[nodiscard]] std::size_t size() const { return buffer_.shape[0]; }
    [[nodiscard]] const double* operator[](std::size_t row) const {
        return static_cast<const double*>(buffer_.ptr) + row * buffer_.shape[1];
    }

private:
    py::buffer_info buffer_;
};

}  // namespace plumb::python
