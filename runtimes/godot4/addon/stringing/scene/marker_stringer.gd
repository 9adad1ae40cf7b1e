@tool
extends "../stringer.gd"
## Strings the markers under a node, against the game's physics. It runs on the main thread.

const Format = preload("../input/format.gd")
const Hash = preload("../geometry/hash.gd")
const PhysicsSpace = preload("physics_space.gd")
const PhysicsWorld = preload("physics_world.gd")

const _PREFIX = "fixing_"
const _DEFAULTS = {"id": "markers", "style": "steampunk", "mess": 0.6, "seed": 1, "buildings": []}
const _NOT_TAKEN: Array[String] = ["buildings", "ground"]
# Metres within which a marker finds the wall that it is on, and by which it may be sunk into it.
const _WALL_REACH = 0.6
const _MOST_SUNK = 0.05
const _LEAST_STAND_OFF = 0.02
const _WAYS: Array[Vector3] = [
	Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK, Vector3.DOWN
]
# A ray along the very top of a wall may miss it, so a second is cast a little lower.
const _DROPS: Array[float] = [0.0, 0.05]

var _root: Node3D
var _space: PhysicsSpace
var _nodes: Array = []
var _markers: Array[Array] = []
var _by_parent: Dictionary[int, Building] = {}
var _fixings: Dictionary[Building, Dictionary] = {}


func _init(root: Node3D, options: Dictionary, collision_mask: int) -> void:
	# Physics can only be asked at some times, so nothing is left for later.
	prepares_every_state = true
	if root == null or not root.is_inside_tree():
		problems.add("add it to the scene tree first, so that its shapes can be met", ["root"])
		return
	var cell := options.merged(_DEFAULTS)
	cell.erase("styles")
	for key in _NOT_TAKEN:
		if options.has(key):
			problems.add('stringing markers does not take "%s": it meets the scene' % key, ["cell", key])
	_description = Description.new({"cell": cell, "styles": options.get("styles")}, problems)
	if problems.errors:
		return
	_root = root
	_space = PhysicsSpace.new(root, collision_mask)
	_nodes.append(root)
	steps.each(_nodes, _visit)
	steps.each(_markers, _mount)
	steps.once(_string)


# A node may be freed between two steps.
func _visit(found: Variant) -> void:
	if not is_instance_valid(found) or not found.is_inside_tree():
		return
	var node: Node = found
	if node is CollisionObject3D:
		# Physics learns of a move only at the end of the frame.
		node.force_update_transform()
	if node is Node3D and node != _root and node.name.begins_with(_PREFIX):
		_add_marker(node)
	else:
		_nodes.append_array(node.get_children())


func _add_marker(marker: Node3D) -> void:
	var fixing := Fixing.new()
	fixing.kind = Format.FIXING_KINDS.find_custom(
		func(kind: String) -> bool: return marker.name.begins_with(_PREFIX + kind)
	)
	if fixing.kind < 0:
		var names := _PREFIX + (", " + _PREFIX).join(Format.FIXING_KINDS)
		var place := str(_root.get_path_to(marker))
		problems.add("this is no kind of fixing. Begin its name with one of " + names, [place])
		return
	var building := _building_of(marker.get_parent())
	if fixing.kind == Fixing.Kind.INSULATOR:
		building.kind = "pole"
	fixing.id = "fixings/" + marker.name
	fixing.id_hash = Hash.combine(Hash.of_text(building.id), Hash.of_text(fixing.id))
	fixing.is_mounted = true
	_fixings[building][fixing.id] = fixing
	var parent := marker.get_parent() as Node3D
	var into_root := _root.global_transform.affine_inverse()
	var turn := into_root.basis * (parent if parent else marker).global_basis
	_markers.append([fixing, into_root * marker.global_position, turn.orthonormalized()])


func _building_of(parent: Node) -> Building:
	if _by_parent.has(parent.get_instance_id()):
		return _by_parent[parent.get_instance_id()]
	var building := Building.new()
	building.id = _id_of(parent)
	building.kind = "building"
	_by_parent[parent.get_instance_id()] = building
	_fixings[building] = {}
	# Markers are often gathered under one node, beside their building's shapes.
	var has_only_markers := parent.get_children().all(
		func(child: Node) -> bool: return child.name.begins_with(_PREFIX)
	)
	var is_folder := has_only_markers and parent is not GeometryInstance3D
	var whole := parent.get_parent() if is_folder and parent != _root else parent
	if whole != _root:
		_space.add_building(whole)
	return building


# A name that Godot made up differs from run to run, so the node's place stands for it.
func _id_of(node: Node) -> String:
	if node == _root:
		return "."
	var own := "@%d" % node.get_index() if node.name.begins_with("@") else str(node.name)
	return own if node.get_parent() == _root else _id_of(node.get_parent()) + "." + own


# A fixing looks the way that the nearest surface does, unless that is mostly up.
func _mount(marker: Array) -> void:
	var fixing: Fixing = marker[0]
	var at: Vector3 = marker[1]
	var normal := Vector3.UP
	var gap := INF
	for own_way in _WAYS:
		for drop in _DROPS:
			var way: Vector3 = marker[2] * own_way
			var start := at + Vector3.DOWN * drop
			var hit := _space.cast(start - way * _MOST_SUNK, start + way * _WALL_REACH)
			if hit and hit.normal and absf((at - hit.position).dot(hit.normal)) < absf(gap) - 1e-3:
				normal = hit.normal
				gap = (at - hit.position).dot(normal)
	if gap < _LEAST_STAND_OFF:
		at += normal * (_LEAST_STAND_OFF - gap)
	fixing.x = at.x
	fixing.y = at.y
	fixing.z = at.z
	fixing.stand_off = normal * (maxf(gap, _LEAST_STAND_OFF) if gap < INF else _LEAST_STAND_OFF)
	if Vector2(normal.x, normal.z).length() > absf(normal.y):
		# Rounded, so that the fixings of one wall are searched together.
		var out := Vector2(normal.x, normal.z).normalized().snappedf(0.001)
		fixing.out_x = out.x
		fixing.out_z = out.y


func _string() -> void:
	if _fixings.is_empty() and problems.errors.is_empty():
		problems.add('no node under it has a name that begins with "%s"' % _PREFIX, ["root"])
	if problems.errors:
		return
	var buildings: Dictionary[String, Building] = {}
	for building in _fixings:
		building.fixings.assign(Ids.in_order(_fixings[building]))
		buildings[building.id] = building
	_add_stringing(PhysicsWorld.new(_space, _description.cell.streets), buildings)
