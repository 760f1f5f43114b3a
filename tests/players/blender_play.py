"""blender --background --python blender_play.py, in a folder that holds jobs.json

The jobs are those of gltf_play.mjs, played by Blender's own importer and drawn by Cycles.
"""
import json
from pathlib import Path

import bpy
import numpy


def look_at(scene, job):
    camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
    camera.data.type = "ORTHO"
    camera.data.ortho_scale = job["size"] / job["scale"]
    camera.location = (job["centre"][0], -5, job["centre"][1])  # Blender's z is up
    camera.rotation_euler = (numpy.pi / 2, 0, 0)
    scene.collection.objects.link(camera)
    scene.camera = camera
    scene.render.engine = "CYCLES"
    scene.render.resolution_x = scene.render.resolution_y = job["size"]
    scene.render.film_transparent = True
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples = 6
    scene.cycles.filter_width = 1
    scene.cycles.transparent_max_bounces = 64
    scene.cycles.use_denoising = False


def play(job):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = job["fps"]  # before the import, which turns seconds into frames
    bpy.ops.import_scene.gltf(filepath=job["file"])
    armature = next(each for each in scene.objects if each.type == "ARMATURE")
    action = armature.animation_data.action = armature.animation_data.nla_tracks[job["clip"]].strips[0].action
    look_at(scene, job)
    joints = []
    for frame in range(round(action.frame_range[1]) + 1):
        scene.frame_set(frame)
        heads = {bone.name: armature.matrix_world @ bone.head for bone in armature.pose.bones}
        joints.append({name: (head.x, head.z, -head.y) for name, head in heads.items()})
        if frame in job["frames"]:
            scene.render.filepath = f"{job['out']}/{frame}.png"
            bpy.ops.render.render(write_still=True)
    Path(job["out"], "joints.json").write_text(json.dumps(joints))


if "bool" not in vars(numpy):  # Blender 3.4's importer needs an alias that numpy 1.24 dropped
    numpy.bool = bool
for each_job in json.loads(Path("jobs.json").read_text()):
    play(each_job)
