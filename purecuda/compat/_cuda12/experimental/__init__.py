"""`cuda.core.experimental`: today's core classes, under the names that they had before cuda.core 1.0."""

import purecuda.core
from purecuda.compat._cuda12._forward import forward
from purecuda.compat._cuda12.experimental import system
from purecuda.compat._cuda12.experimental._spellings import add_old_spellings
from purecuda.core import utils
from purecuda.core.graph import Graph, GraphBuilder, GraphCompleteOptions, GraphDebugPrintOptions

__all__ = ["Graph", "GraphBuilder", "GraphCompleteOptions", "GraphDebugPrintOptions", "system", "utils"]

forward(globals(), purecuda.core)

add_old_spellings()
