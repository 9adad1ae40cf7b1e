"""Builds a street on a slope and exports it: blender -b -P hillTown.py -- OUT.glb [moved]

Beside it goes OUT.glb.json, with the corners of each house in glTF's axes, as Blender itself measures it.
"""
import json
import math
import sys

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4 uses a name that Debian's numpy has dropped.
out, *changes = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
SLOPE = 0.1


def mesh(name, vertices, faces, color):
    made = bpy.data.meshes.new(name)
    made.from_pydata(vertices, [], faces)
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*color, 1)
    made.materials.append(material)
    return made


def box(name, low, high, color):
    corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
    return mesh(name, corners, [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)], color)


def place(name, data, x, y, turn=0, scale=(1, 1, 1)):
    made = bpy.data.objects.new(name, data)
    made.location = (x, y, x * SLOPE)
    made.rotation_euler = (0, 0, math.radians(turn))
    made.scale = scale
    bpy.context.scene.collection.objects.link(made)
    return made


corners = [(x, y, x * SLOPE) for x, y in [(0, -30), (80, -30), (80, 30), (0, 30)]]
place("Slope", mesh("Slope", corners, [(0, 1, 2, 3)], (0.2, 0.4, 0.1)), 0, 0)
# Its origin is off centre, so a lost mirroring would put it in the wrong place.
house = box("House", (-2, -3, -1), (6, 3, 9), (0.7, 0.4, 0.25))
houses = [
    place("House.001", house, 22 if "moved" in changes else 20, 9 if "moved" in changes else 8),
    place("House.002", house, 38, 8, scale=(-1, 1, 1)),
    place("House.003", house, 24, -8, turn=170),
    place("House.004", house, 39, -9, turn=180, scale=(1.25, 1.25, 1.25)),
]
place("Pole", box("Pole", (-0.15, -0.15, 0), (0.15, 0.15, 9), (0.2, 0.12, 0.08)), 48, 0)
place("Blockout", box("Blockout", (-3, -3, 0), (3, 3, 6), (0.5, 0.5, 0.5)), 65, 15)

bpy.context.view_layer.update()
measured = {}
for each in houses:
    world = [each.matrix_world @ Vector(corner) for corner in each.bound_box]
    measured[each.name] = [[p.x, p.z, -p.y] for p in world]
with open(out + ".json", "w") as file:
    json.dump(measured, file)
bpy.ops.export_scene.gltf(filepath=out, export_format="GLB")
