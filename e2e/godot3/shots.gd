extends "harness.gd"
# Takes the pictures in `input.shots`. Each changes the demo from where the one before left it.


func play():
	var demo = open_demo()
	demo.caption.visible = input.get("caption", false)
	var cell = demo.cell
	if input.has("size"):
		root.size = Vector2(input.size[0], input.size[1])
	for shot in input.shots:
		if shot.has("eye"):
			demo.walker.look_at_from_position(vector(shot.eye), vector(shot.target), Vector3.UP)
		demo.walker.fov = shot.get("fov", demo.walker.fov)
		if shot.has("night"):
			demo.setting.set_night(shot.night)
			# The sky is painted on a thread of its own.
			yield(create_timer(1.0), "timeout")
		for key in shot.get("set", {}):
			cell.set(key, shot["set"][key])
		for id in shot.get("wires", {}):
			cell.set_wire_on(id, shot.wires[id])
		yield(shoot(shot.name), "completed")
		report[shot.name] = describe(cell)


func describe(cell):
	var found = {"state": cell.get_shown_state(), "ends": [], "lights": [], "meshes": [], "wires": {}}
	for end in cell.get_live_ends():
		found.ends.append({"cable": end.cable, "at": [end.position.x, end.position.y, end.position.z], "burst": end.burst})
	for node in cell.get_child(0).get_children():
		if node is OmniLight and node.visible:
			found.lights.append({"level": node.light_energy / cell.light_energy, "range": node.omni_range, "shadow": node.shadow_enabled})
		if node is MeshInstance and node.visible and node.mesh and node.name.begins_with("cables"):
			found.meshes.append({"surfaces": node.mesh.get_surface_count(), "triangles": node.mesh.surface_get_array_index_len(0) / 3, "shadow": node.cast_shadow})
	for id in cell.get_wire_ids():
		found.wires[id] = cell.is_wire_on(id)
	return found
