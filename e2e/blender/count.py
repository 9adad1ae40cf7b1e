"""Imports a .glb, and writes each object's triangles and place as JSON: blender -b -P count.py -- IN.glb OUT.json"""
import json
import sys

import bpy
import numpy

# Blender 3.4's importer uses this name, which numpy 1.24 dropped.
numpy.bool = bool

source, target = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=source)
bpy.context.view_layer.update()

objects = {
    each.name: {"triangles": len(each.data.polygons) if each.type == "MESH" else 0, "at": list(each.matrix_world.translation)}
    for each in bpy.data.objects
}
with open(target, "w", encoding="utf-8") as file:
    json.dump(objects, file)
