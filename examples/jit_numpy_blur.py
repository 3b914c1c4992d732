"""Blur an image on the GPU with nothing but NumPy: arrays go in and come back by themselves."""

import numpy as np

import purecuda

blur = purecuda.jit("""
__global__ void blur(const float *image, float *out, int height, int width) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    const float *row = image + y * width;
    out[y * width + x] = (row[max(x - 1, 0)] + row[x] + row[min(x + 1, width - 1)]) / 3;
}
""")

image = np.random.default_rng(0).random((480, 640), np.float32)
out = np.empty_like(image)
blur[(40, 30), (16, 16)](image, out, *image.shape)

padded = np.pad(image, ((0, 0), (1, 1)), "edge")
np.testing.assert_allclose(out, (padded[:, :-2] + image + padded[:, 2:]) / 3, rtol=1e-5)
print("blurred", out.shape)
