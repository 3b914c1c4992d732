"""<purecuda/tensor.h>. It is text, so that it is there when purecuda is zipped or frozen.

Saved files hold code that was compiled with it, so the members of a Tensor must stay as they are. tensor_slots.py packs
them, and checking.py reads a Report. The names of its own end in an underscore to be clear of macros such as N.
"""

NAME = "purecuda/tensor.h"
TEXT = """#ifndef PURECUDA_TENSOR_H
#define PURECUDA_TENSOR_H

namespace purecuda {

template <class Element_, int Rank_> class Tensor;

namespace detail_ {

template <int Rank_> struct Axes_ { long long sizes_[Rank_], strides_[Rank_]; };

// Under checking, a launch gives each Tensor one of these. The first bad access fills it in, and all go to `spare_`.
struct Report_ {
    int is_taken_, axes_left_;
    long long index_, size_;
    unsigned thread_[3], block_[3];
    alignas(256) char spare_[768];
};

template <class Element_, int Rank_> struct Members_ { Element_ *data_; Axes_<Rank_> axes_; Report_ *report_; };
template <class Element_> struct Members_<Element_, 0> { Element_ *data_; Report_ *report_; };

// What x[i] gives, which on the last axis is the element itself.
template <class Element_, int Rank_> struct Part_ {
    typedef Tensor<Element_, Rank_> Type_;
    static __device__ Type_ of_(const Type_ &part_) { return part_; }
};
template <class Element_> struct Part_<Element_, 0> {
    typedef Element_ &Type_;
    static __device__ Type_ of_(const Tensor<Element_, 0> &part_) { return part_(); }
};

#ifdef PURECUDA_CHECK
static __device__ __noinline__ void *out_of_range_(
    Report_ *report_, unsigned long long bytes_, int axes_left_, long long index_, long long size_) {
    if (!report_ || bytes_ > sizeof report_->spare_) {  // Nobody waits for this launch, as in a graph.
        __assertfail("an index of a purecuda::Tensor is out of range", __FILE__, __LINE__, "Tensor", 1);
        __trap();
    }
    if (!*(volatile int *)&report_->is_taken_ && !atomicExch(&report_->is_taken_, 1)) {
        report_->axes_left_ = axes_left_, report_->index_ = index_, report_->size_ = size_;
        *(uint3 *)report_->thread_ = threadIdx, *(uint3 *)report_->block_ = blockIdx;
    }
    return report_->spare_;
}
#endif

}  // namespace detail_

// An array with its sizes and strides. Like a pointer it owns nothing, and is passed by value.
template <class Element_, int Rank_> class Tensor {
    template <class, int> friend class Tensor;
    detail_::Members_<Element_, Rank_> is_;

    template <int Axis_> __device__ __forceinline__ Element_ *at_(Element_ *start_) const { return start_; }

    template <int Axis_, class... Rest_>
    __device__ __forceinline__ Element_ *at_(Element_ *start_, long long index_, Rest_... rest_) const {
#ifdef PURECUDA_CHECK
        const long long size_ = is_.axes_.sizes_[Axis_];
        if (index_ < 0 || index_ >= size_)
            return (Element_ *)detail_::out_of_range_(is_.report_, sizeof(Element_), Rank_ - Axis_, index_, size_);
#endif
        return at_<Axis_ + 1>(start_ + index_ * is_.axes_.strides_[Axis_], rest_...);
    }

    // For the axes from Axis_ on. Those of a spare element have no strides.
    template <int Axis_, class Other_, int Count_>
    __device__ __forceinline__ void copy_axes_(detail_::Members_<Other_, Count_> &to_, bool is_spare_) const {
        for (int axis_ = 0; axis_ < Count_; axis_++) {
            to_.axes_.sizes_[axis_] = is_.axes_.sizes_[axis_ + Axis_];
            to_.axes_.strides_[axis_] = is_spare_ ? 0 : is_.axes_.strides_[axis_ + Axis_];
        }
    }
    template <int Axis_, class Other_> __device__ void copy_axes_(detail_::Members_<Other_, 0> &, bool) const {}

public:
    typedef Element_ element_type;
    static constexpr int rank = Rank_;

    template <class... Index_> __device__ __forceinline__ Element_ &operator()(Index_... index_) const {
        static_assert(sizeof...(Index_) == Rank_, "a Tensor takes one index for each of its axes");
        return *at_<0>(is_.data_, (index_ | 0)...);  // The `| 0` refuses a float.
    }

    template <class Index_, int Less_ = Rank_ - 1>
    __device__ __forceinline__ typename detail_::Part_<Element_, Less_>::Type_ operator[](Index_ index_) const {
        Tensor<Element_, Less_> part_;
        part_.is_.data_ = at_<0>(is_.data_, index_ | 0);
        part_.is_.report_ = is_.report_;
#ifdef PURECUDA_CHECK
        copy_axes_<1>(part_.is_, (unsigned long long)index_ >= (unsigned long long)size(0));
#else
        copy_axes_<1>(part_.is_, false);
#endif
        return detail_::Part_<Element_, Less_>::of_(part_);
    }

    // A negative axis counts from the end. Strides are in elements.
    __device__ long long size(int axis_) const { return is_.axes_.sizes_[axis_ < 0 ? axis_ + Rank_ : axis_]; }
    __device__ long long stride(int axis_) const { return is_.axes_.strides_[axis_ < 0 ? axis_ + Rank_ : axis_]; }
    __device__ Element_ *data() const { return is_.data_; }
    __device__ explicit operator bool() const { return is_.data_ != nullptr; }

    __device__ long long numel() const { return count_(is_); }

    __device__ bool is_contiguous() const { return is_dense_(is_); }

    template <class Same_ = Element_> __device__ operator Tensor<const Same_, Rank_>() const {
        Tensor<const Same_, Rank_> same_;
        same_.is_.data_ = is_.data_;
        same_.is_.report_ = is_.report_;
        copy_axes_<0>(same_.is_, false);
        return same_;
    }

private:
    static __device__ long long count_(const detail_::Members_<Element_, 0> &) { return 1; }
    template <int Count_> static __device__ long long count_(const detail_::Members_<Element_, Count_> &of_) {
        long long product_ = 1;
        for (int axis_ = 0; axis_ < Count_; axis_++) product_ *= of_.axes_.sizes_[axis_];
        return product_;
    }

    static __device__ bool is_dense_(const detail_::Members_<Element_, 0> &) { return true; }
    template <int Count_> static __device__ bool is_dense_(const detail_::Members_<Element_, Count_> &of_) {
        long long step_ = 1;
        bool agrees_ = true;
        for (int axis_ = Count_ - 1; axis_ >= 0; step_ *= of_.axes_.sizes_[axis_--])
            agrees_ &= of_.axes_.sizes_[axis_] == 1 || of_.axes_.strides_[axis_] == step_;
        return agrees_ || !step_;
    }
};

}  // namespace purecuda

#endif
"""
