"""A kernel inside jax.jit and vmap. A ShapeDtypeStruct stands for each output, and the launch returns them."""

import jax
import jax.numpy as jnp

import purecuda

softsign = purecuda.jit("""
template <class T> __global__ void softsign(const T *x, T *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = float(x[i]) / (1 + fabsf(x[i]));
}""")


def layer(x: jax.Array) -> jax.Array:
    return 1 + softsign.jax[x.size // 256 + 1, 256](2 * x, jax.ShapeDtypeStruct(x.shape, x.dtype), x.size)


x = jax.random.normal(jax.random.key(0), (8, 1000))
assert jnp.allclose(jax.jit(jax.vmap(layer))(x), 1 + jax.nn.soft_sign(2 * x), atol=1e-6)
print("softsign matches JAX's under jit and vmap")
