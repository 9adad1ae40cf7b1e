extends "harness.gd"
# Pictures of the paving under a glowing cable, with the cable itself behind the camera.


func play():
	var stage = add_stage(Vector2i(96, 96))
	var camera = stage.get_camera_3d()
	camera.environment.ambient_light_energy = 0.05
	camera.look_at_from_position(Vector3(10, 2, 0), Vector3(10, 0, 0), Vector3.RIGHT)
	var paving = MeshInstance3D.new()
	paving.mesh = PlaneMesh.new()
	paving.scale = Vector3.ONE * 30
	paving.material_override = StandardMaterial3D.new()
	stage.add_child(paving)
	var sun = DirectionalLight3D.new()
	sun.rotation_degrees.x = -89
	sun.shadow_enabled = true
	sun.directional_shadow_max_distance = 20
	stage.add_child(sun)
	await shoot(stage, "bare")
	for path in input.paths:
		var cell = SpanwrightCell.string_cell(input.description) if path == "strung" else SpanwrightCell.load_cell("res://" + path)
		cell.playing = false
		stage.add_child(cell)
		sun.visible = true
		await shoot(stage, path + "-day")
		cell.play_time = 1.3
		await shoot(stage, path + "-later")
		sun.visible = false
		await shoot(stage, path + "-dark")
		cell.glow_lights = 2
		await process_frame
		await shoot(stage, path + "-lit")
		report[path] = [count_lights(cell)]
		SpanwrightCell.set_light_budget(1)
		await steps(20)
		await shoot(stage, path + "-shared")
		report[path].append(count_lights(cell))
		SpanwrightCell.set_light_budget(-1)
		cell.free()


func count_lights(cell):
	return cell.find_children("*", "OmniLight3D", true, false).filter(func(light): return light.visible).size()
