from tests.errors.conftest import stub_driver

__all__ = ["stub_driver"]
