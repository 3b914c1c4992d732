// The kernels that the hardware tests share. Each indexes by thread within one block.

__device__ int table[4] = {10, 20, 30, 40};

struct Pair {
    char tag;
    double weight;
};

extern "C" {

__global__ void fill(int *out, int value) { out[threadIdx.x] = value + threadIdx.x; }

__global__ void add(int *out, int amount) { out[threadIdx.x] += amount; }

__global__ void read_table(int *out) { out[threadIdx.x] = table[threadIdx.x]; }

__global__ void scalars(unsigned long long *out, bool flag, signed char i8, long long i64, unsigned short u16,
                        double f64, unsigned char u8, float f32, short i16, unsigned long long u64, int i32,
                        unsigned u32) {
    out[0] = flag;
    out[1] = i8;
    out[2] = i64;
    out[3] = u16;
    out[4] = __double_as_longlong(f64);
    out[5] = u8;
    out[6] = __double_as_longlong(f32);
    out[7] = i16;
    out[8] = u64;
    out[9] = i32;
    out[10] = u32;
}

__global__ void read_pair(double *out, Pair pair) { *out = pair.tag * pair.weight; }

__global__ void shape(int *out) {
    unsigned shared, cluster = 1;
    asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(shared));
#if __CUDA_ARCH__ >= 900
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(cluster));
#endif
    const unsigned seen[] = {gridDim.x, gridDim.y, gridDim.z, blockDim.x, blockDim.y, blockDim.z, shared, cluster};
    for (int i = 0; i < 8; i++) out[i] = seen[i];
}

__global__ void mark_multiprocessor(int *used) {
    unsigned id;
    asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
    used[id] = 1;
}

__global__ void spin(unsigned long long nanoseconds) {
    unsigned long long start, now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
    do asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    while (now - start < nanoseconds);
}

__global__ void sample(float *out, cudaTextureObject_t texture, float shift) {
    out[threadIdx.y * blockDim.x + threadIdx.x] = tex2D<float>(texture, threadIdx.x + shift, threadIdx.y + 0.5f);
}

__global__ void fetch(float *out, cudaTextureObject_t texture) {
    out[threadIdx.x] = tex1Dfetch<float>(texture, threadIdx.x);
}

__global__ void paint(cudaSurfaceObject_t surface) {
    surf2Dwrite(100.0f * threadIdx.y + threadIdx.x, surface, threadIdx.x * sizeof(float), threadIdx.y);
}

}
