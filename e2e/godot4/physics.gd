extends "harness.gd"
# Plays the dock, which is moved and turned as a whole.

var cell


func play():
	cell = add_cell("dock")
	cell.transform = Transform3D(Basis(Vector3.UP, PI / 2), Vector3(50, 7, 0))
	await read_sea()
	await dent_tank()
	await run_winch()


func seconds(count):
	await steps(roundi(count * Engine.physics_ticks_per_second))


func points_of(node):
	var points = []
	for surface in node.mesh.get_surface_count():
		points.append_array(node.global_transform * node.mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX])
	return points


func read_sea():
	report.times = []
	for time in input.times:
		cell.play_time = time.time
		await steps(3)
		var above = cell.to_global(Vector3(0, 9, 30))
		var seen = {"height": cell.get_sea_height(0, 30), "global": cell.get_global_sea_height(above.x, above.z)}
		seen.deck = list(cell.to_local(cast(above, above + Vector3.DOWN * 20).position))
		seen.top = list(cell.to_local(cell.find_child("prop_raft_node", true, false).to_global(Vector3(0, 2, 0))))
		var line = []
		for node in cell.find_children("*", "MeshInstance3D", true, false):
			if node.material_override is ShaderMaterial and node.layers != 0 and node.mesh:
				line.append_array(points_of(node))
		seen.gaps = []
		for point in time.line:
			var wanted = cell.to_global(vector(point))
			seen.gaps.append(line.map(func(each): return each.distance_to(wanted)).min())
		report.times.append(seen)
	report.ashore = cell.get_global_sea_height(0, 0)
	cell.prop_layer = 0
	await steps(2)
	report.passed_through = cast(cell.to_global(Vector3(0, 9, 30)), cell.to_global(Vector3(0, -9, 30))).is_empty()
	cell.prop_layer = 1


func throw(from, velocity):
	var ball = RigidBody3D.new()
	ball.shape_owner_add_shape(ball.create_shape_owner(ball), SphereShape3D.new())
	ball.mass = 30
	ball.gravity_scale = 0
	ball.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	ball.position = from
	ball.linear_velocity = velocity
	root.add_child(ball)
	await seconds(1.5)
	ball.free()


func dent_tank():
	var tank = cell.find_child("prop_tank_node", true, false)
	var source = tank.mesh
	var before = points_of(tank)
	var face = tank.to_global(Vector3(0, 1, 2))
	var outward = tank.global_basis.z.normalized()
	report.hits = []
	cell.dented.connect(func(id, at, strength): report.hits.append([id, at.distance_to(face), strength]))
	await throw(face + outward, -outward * 0.6)
	report.after_touch = report.hits.size()
	await throw(face + outward * 2, -outward * 6)
	report.depth = 0.0
	report.width = 0.0
	for point in points_of(tank):
		var depth = (face - point).dot(outward)
		var aside = (point + outward * depth).distance_to(face)
		if depth > 0.001 and depth < 1.5 and aside < 2:
			report.depth = max(report.depth, depth)
			report.width = max(report.width, aside)
	report.bent = Array(tank.mesh.surface_get_arrays(0)[Mesh.ARRAY_NORMAL]).filter(
		func(normal): return normal.abs()[normal.abs().max_axis_index()] < 0.95 and normal.z > 0
	).size()
	cell.remove_dents("tank")
	report.source_kept = tank.mesh == source and points_of(tank) == before


func run_winch():
	var winch = cell.get_winch("hoist")
	cell.playing = true
	report.winch = []
	for run in [0, -1, 1]:
		winch.run = run
		while winch.run != 0:
			await physics_frame
		await seconds(5)
		var hook = winch.body.to_global(Vector3.UP * winch.winch.loadRadius)
		var stretch = hook.distance_to(winch.global_position) - winch.length
		report.winch.append({"length": winch.length, "stiffness": winch.stiffness, "stretch": stretch})
	winch.body.apply_central_impulse(Vector3.RIGHT * 2 * winch.mass)
	await steps(3)
	report.swing = [winch.body.linear_velocity.x]
	cell.playing = false
	await steps(2)
	var held = winch.body.global_position
	await seconds(0.5)
	report.held = winch.body.global_position.distance_to(held)
	cell.playing = true
	await steps(3)
	report.swing.append(winch.body.linear_velocity.x)
