// A program as it would be written for nvcc. It prints what its kernels make of the numbers on its standard input.
#include <cuda_runtime.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#define CHECK(call) check((call), #call)
#define BOTH __host__ __device__

static int failures = 0;
constexpr int radius() { return 2; }
const int WIDTH = 2 * radius() + 1;

void check(cudaError_t status, const std::string &call) {
    if (status != cudaSuccess) std::cerr << call << " failed, " << ++failures << std::endl;
}

struct Window {
    float weights[WIDTH];
    BOTH Window() { for (int i = 0; i < WIDTH; i++) weights[i] = expf(-fabsf(i - radius()) * float(M_LN2)); }
    void print(std::ostream &out) const { out << weights[0]; }
};

__global__ void smooth(const float *in, float *out, uint n) {
    uint i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    Window window;
    float sum = 0, peak = -INFINITY;
    for (int k = 0; k < WIDTH; k++) {
        float x = in[std::min<int64_t>(std::max(int(i) + k - radius(), 0), n - 1)];
        sum += window.weights[k] * x;
        peak = fmaxf(peak, x);
    }
    out[i] = sum + std::sqrt(std::abs(peak));
}

int main() {
    std::vector<float> values;
    for (float x; std::cin >> x;) values.push_back(x);
    size_t bytes = values.size() * sizeof(float);
    float *in, *out;
    CHECK(cudaMalloc(&in, bytes));
    CHECK(cudaMalloc(&out, bytes));
    CHECK(cudaMemcpy(in, values.data(), bytes, cudaMemcpyHostToDevice));
    smooth<<<(values.size() + 63) / 64, 64>>>(in, out, values.size());
    CHECK(cudaMemcpy(values.data(), out, bytes, cudaMemcpyDeviceToHost));
    for (float x : values) printf("%a\n", x);
    return failures;
}
