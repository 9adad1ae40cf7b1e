extends "harness.gd"
# Takes the pictures that the test judges. The stages are small, and see as a screen 720 pixels high does at 75 degrees.

const PIXELS_A_RADIAN = 469.2

var stage
var camera


func play():
	stage = add_stage(Vector2i(192, 192), Color(0.7, 0.8, 0.9))
	camera = stage.get_camera_3d()
	camera.fov = rad_to_deg(2 * atan(96 / PIXELS_A_RADIAN))
	camera.far = 1000
	await draw_street()
	await draw_live_wall()
	var cell = add_cell("break", stage)
	await draw_thin_cable(cell)
	await draw_wall_and_wire(cell)
	await draw_sparks(cell)
	cell.free()
	await read_sea()


func look(eye, target):
	camera.look_at_from_position(eye, target)


func draw_street():
	await shoot(stage, "nothing")
	var cell = add_cell("town", stage)
	cell.find_child("buildings", true, false).hide()
	look(Vector3(-20, 3, 0), Vector3(20, 5, 0))
	report.triangles = {}
	for state in ["fallen", "broken", "slack", "taut"]:
		cell.state = state
		await shoot(stage, state)
		report.triangles[state] = cell.find_child("cables", true, false).mesh.surface_get_array_index_len(0) / 3
	report.draw_calls = stage.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)
	cell.play_time = 1.3
	await shoot(stage, "later")
	cell.play_time = 0
	await shoot(stage, "again")
	cell.draw_distance = 0
	look(Vector3(20, 3, 0), Vector3(30, 7, 0))
	await shoot(stage, "no-distance")
	cell.draw_distance = 180
	for away in [150, 260]:
		look(Vector3(-away, 6, 0), Vector3(0, 8, 0))
		await shoot(stage, "from-%d" % away)
	cell.free()


func draw_thin_cable(cell):
	cell.state = "taut"
	for mode in input.smoothing:
		stage.msaa_3d = Viewport.MSAA_4X if mode == "msaa" else Viewport.MSAA_DISABLED
		stage.use_taa = mode == "taa"
		stage.scaling_3d_mode = Viewport.SCALING_3D_MODE_FSR2 if mode == "fsr2" else Viewport.SCALING_3D_MODE_BILINEAR
		stage.scaling_3d_scale = 0.67 if mode == "fsr2" else 1.0
		# The camera rises across the cable at 3 m/s, which is what TAA finds hardest.
		for frame in range(-15 if mode in ["taa", "fsr2"] else 0, 1):
			var rise = Vector3.UP * frame * 0.05
			look(Vector3(10, 9.6, 24) + rise, Vector3(10, 9.6, 0) + rise)
			await shoot(stage, "thin-" + mode if frame == 0 else "")


# The buildings of a live cell are imported as any model is, and repainted when they are loaded.
func draw_live_wall():
	var model = load("res://live/break.live.glb").instantiate()
	load("res://addons/spanwright/paint.gd").use_vertex_colors(model)
	stage.add_child(model)
	look(Vector3(10, 15, 0), Vector3(20, 15, 0))
	await shoot(stage, "live-wall")
	model.free()


func draw_wall_and_wire(cell):
	look(Vector3(10, 15, 0), Vector3(20, 15, 0))
	await shoot(stage, "wall")
	look(Vector3(6, 1.4, -14), Vector3(6, 1.4, -8))
	await shoot(stage, "wire-on")
	cell.set_wire_on(input.wire, false)
	await shoot(stage, "wire-off")


func add_sheet(at, turn, color):
	var sheet = MeshInstance3D.new()
	sheet.mesh = PlaneMesh.new()
	sheet.mesh.size = Vector2(30, 30)
	sheet.material_override = StandardMaterial3D.new()
	sheet.material_override.albedo_color = color
	sheet.position = at
	sheet.rotation.x = turn
	stage.add_child(sheet)
	return sheet


func draw_sparks(cell):
	cell.state = "broken"
	cell.find_child("buildings", true, false).hide()
	camera.environment.background_color = Color.BLACK
	camera.environment.ambient_light_color = Color(0.1, 0.1, 0.1)
	var end = cell.get_live_ends()[0].position
	look(end + Vector3(0, 0.5, 7), end + Vector3(0, 0.5, 0))
	var paving = add_sheet(Vector3(end.x, -0.01, end.z), 0, Color(0.5, 0.5, 0.5))
	report.lights = []
	for step in input.steps:
		cell.play_time = step / 20.0
		cell.light_energy = 0.0
		await shoot(stage, "sparks-%d" % step)
		cell.light_energy = 4.0
		await shoot(stage, "lit-%d" % step)
		var light = cell.find_child("light_0", true, false)
		report.lights.append([light.light_energy / 4.0, light.omni_range, light.shadow_enabled])
	paving.free()

	# Blue glass behind the sparks, drawn after them and then before.
	cell.play_time = input.steps[0] / 20.0
	look(end + Vector3(0, 0.1, 2), end + Vector3(0, 0.1, 0))
	var glass = add_sheet(end + Vector3(0, 0, -3), PI / 2, Color(0, 0, 1, 0.5))
	glass.material_override.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	glass.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	glass.material_override.render_priority = 10
	await shoot(stage, "glass")
	glass.material_override.render_priority = -10
	await shoot(stage, "glass-first")
	cell.powered = false
	await shoot(stage, "glass-dead")
	glass.free()


# A far plane just over a cube's top hides it, and one just under shows it.
func read_sea():
	var cell = add_cell("quay", stage)
	cell.play_time = input.seaTime
	camera.environment.background_color = Color.RED
	report.sea = []
	for top in input.tops:
		camera.look_at_from_position(vector(top) + Vector3.UP, vector(top), Vector3.FORWARD)
		for far in [0.999, 1.001]:
			camera.set_perspective(5, 0.5, far)
			report.sea.append((await shoot(stage)).get_pixel(96, 96).r < 0.8)
