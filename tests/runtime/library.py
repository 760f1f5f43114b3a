"""One creature of a rig file, through any build of the C library."""
import ctypes
from ctypes import POINTER, byref, c_double, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any


class RigInfo(ctypes.Structure):
    _fields_ = [("step_seconds", c_double), ("home", c_double * 3), ("reach", c_double), ("point_count", c_int32),
                ("vertex_count", c_int32), ("most_indices", c_int32), ("snapshot_bytes", c_int32),
                ("needs_ground", c_int32), ("turns", c_int32)]


class Definition(ctypes.Structure):
    _fields_ = [("place", c_double * 3), ("scale", c_double * 2), ("age", c_double), ("on_stage", c_int32)]


class Playing(ctypes.Structure):
    _fields_ = [("fade_in", c_double), ("fade_out", c_double), ("layer", c_int32), ("ending", c_int32),
                ("steers", c_int32)]


class Creature:
    """It stands at home on its stage."""

    def __init__(self, library: Path, rig_file: Path) -> None:
        self.library = ctypes.CDLL(str(library))
        self.library.tendril_open.restype = c_void_p
        self.library.tendril_message.restype = ctypes.c_char_p
        self.world = c_void_p(self.library.tendril_open())
        self.rig, self.handle, self.info = c_uint32(), c_uint32(), RigInfo()
        data = rig_file.read_bytes()
        self.call("load_rig", data, c_size_t(len(data)), byref(self.rig))
        self.call("get_rig_info", self.rig, byref(self.info))
        self.call("create", self.rig, byref(Definition(self.info.home, on_stage=1)), byref(self.handle))

    def call(self, name: str, *arguments: Any) -> None:
        if getattr(self.library, "tendril_" + name)(self.world, *arguments) != 0:
            raise RuntimeError(self.library.tendril_message(self.world).decode())

    def play(self, take: int) -> None:
        self.call("play", self.handle, take, byref(Playing(0.1, 0.25)))

    def chase(self, steps: int) -> None:
        self.call("steer_toward", self.handle, c_double(3), c_double(2))
        for _ in range(steps):
            self.call("step", self.handle)

    def points(self) -> list[float]:
        points = POINTER(c_double)()
        self.call("get_points", self.handle, byref(points))
        return list(points[:2 * self.info.point_count])

    def save(self) -> bytes:
        snapshot = ctypes.create_string_buffer(self.info.snapshot_bytes)
        self.call("save", self.handle, snapshot, c_size_t(len(snapshot)))
        return snapshot.raw

    def restore(self, snapshot: bytes) -> None:
        self.call("restore", self.handle, snapshot, c_size_t(len(snapshot)))
