extends RefCounted
# A street as a game with no recipes has it: bodies and markers. e2e/support/strungInGodot.ts describes it.


static func build(description):
	var level = Node3D.new()
	add_box(level, StaticBody3D.new(), [25, description.ground - 0.5, 0], [200, 1, 200])
	for source in description.buildings:
		var building = Node3D.new()
		building.name = source.id
		level.add_child(building)
		for box in source.boxes:
			add_box(building, StaticBody3D.new(), box.centre, box.size)
		for fixing in source.fixings:
			add_marker(building, "fixing_" + fixing.kind, fixing.at)
	return level


static func add_box(parent, body, centre, size):
	var shape = CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = Vector3(size[0], size[1], size[2])
	body.add_child(shape)
	body.position = Vector3(centre[0], centre[1], centre[2])
	parent.add_child(body)
	return body


static func add_marker(parent, title, at):
	var marker = Marker3D.new()
	marker.name = title
	marker.position = Vector3(at[0], at[1], at[2])
	parent.add_child(marker, true)
