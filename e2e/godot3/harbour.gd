extends "harness.gd"
# Reads the sea, the boats and the winch of the harbour sample.


func list(v):
	return [v.x, v.y, v.z]


func play():
	var demo = open_demo()
	var cell = demo.cell
	report.times = []
	for time in input.times:
		cell.play_time = time
		var seen = {"heights": [], "boat": [], "line": []}
		for point in input.points:
			seen.heights.append(cell.get_sea_height(point[0], point[1]))
		for point in input.onBoat:
			seen.boat.append(list(cell.find_node(input.boat, true, false).to_global(vector(point))))
		for point in input.lineEnds:
			seen.line.append(list(cell.find_node(input.line, true, false).to_global(vector(point))))
		report.times.append(seen)
	report.ashore = cell.get_sea_height(0, -20)

	var mesh = cell.find_node(input.dented, true, false).mesh
	report.dent = INF
	for surface in range(mesh.get_surface_count()):
		for vertex in mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX]:
			report.dent = min(report.dent, vertex.distance_to(vector(input.dentFloor)))

	cell.play_time = input.drawnAt
	# Nothing is looked at in the main window, and drawing it would take most of the time.
	root.set_update_mode(Viewport.UPDATE_DISABLED)
	yield(read_drawn_heights(cell), "completed")
	yield(run_winch(cell), "completed")


# A far plane just over a cube's top hides it, and one just under shows it.
func read_drawn_heights(cell):
	var view = Viewport.new()
	view.size = Vector2(8, 8)
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	var camera = Camera.new()
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color(1, 0, 0)
	view.add_child(camera)
	root.add_child(view)
	report.drawn = []
	for top in input.tops:
		camera.look_at_from_position(vector(top) + Vector3.UP, vector(top), Vector3.FORWARD)
		for far in [0.999, 1.001]:
			camera.set_perspective(5, 0.5, far)
			yield(self, "idle_frame")
			yield(VisualServer, "frame_post_draw")
			var image = view.get_texture().get_data()
			image.lock()
			report.drawn.append(image.get_pixel(4, 4).r < 0.8)
	view.free()


func run_winch(cell):
	var winch = cell.get_winch("hoist")
	cell.playing = true
	report.winch = []
	for run in [0, -1, 1]:
		winch.run = run
		while winch.run != 0:
			yield(self, "physics_frame")
		for _step in range(300):
			yield(self, "physics_frame")
		var hook = winch.body.to_global(Vector3.UP * winch.winch.loadRadius)
		var stretch = hook.distance_to(winch.global_transform.origin) - winch.length
		report.winch.append({"length": winch.length, "stiffness": winch.stiffness, "stretch": stretch})
