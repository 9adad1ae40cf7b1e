"""Imports a .glb and renders it with no set-up but a camera and a grey sky: blender -b -P render.py -- SHOTS.json

Each shot has a `file`, an `eye` and a `target` in glTF's axes, and the picture's `out`, `size` and `samples`."""
import json
import math
import sys

import bpy
import numpy
from mathutils import Vector

# Blender 3.4's importer uses this name, which numpy 1.24 dropped.
numpy.bool = bool

with open(sys.argv[-1], encoding="utf-8") as file:
    shots = json.load(file)

for shot in shots:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=shot["file"])
    scene = bpy.context.scene
    eye, target = (Vector((x, -z, y)) for x, y, z in (shot["eye"], shot["target"]))
    scene.camera = bpy.data.objects.new("camera", bpy.data.cameras.new("camera"))
    scene.collection.objects.link(scene.camera)
    scene.camera.location = eye
    scene.camera.rotation_euler = (target - eye).to_track_quat("-Z", "Y").to_euler()
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = math.radians(75)
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.6, 0.6, 0.6)
    scene.view_settings.view_transform = "Standard"
    scene.render.engine = "CYCLES"
    scene.cycles.samples = shot["samples"]
    scene.cycles.use_denoising = False
    scene.render.resolution_x, scene.render.resolution_y = shot["size"]
    scene.render.filepath = shot["out"]
    bpy.ops.render.render(write_still=True)
