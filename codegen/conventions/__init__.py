"""How a library looks from Python. A rules file names its convention, which is a package here.

Each package has `plans(rules)`, which plans its libraries, and `modules(plan)` and `stub(plan)`, which print one.
"""
