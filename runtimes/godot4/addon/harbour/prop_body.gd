@tool
extends RigidBody3D
## The collision of a building that floats or dents.
##
## It is frozen, and moved by the harbour. No other kind of body that cannot be pushed is told
## of its contacts.

## Emitted for each contact of a collision. [param at] and [param normal] are global.
signal hit(at: Vector3, normal: Vector3, strength: float)

const CellFile = preload("../cell_file.gd")
const Constants = preload("../constants.gd")

## The most contacts that are noticed in one physics step.
const MOST_CONTACTS = 16
## Seconds for which further contacts with a body belong to the same collision.
const COLLISION_SECONDS = 0.1
## Metres by which a dentable building stands proud of the cell's own collision mesh.
const SKIN = 0.004

var _skin: float = 0.0
var _spacing: float = 0.0
var _seconds_since_hit: Dictionary[int, float] = {}


func _init() -> void:
	freeze_mode = FREEZE_MODE_KINEMATIC
	freeze = true
	can_sleep = false


func _integrate_forces(state: PhysicsDirectBodyState3D) -> void:
	for id: int in _seconds_since_hit.keys():
		_seconds_since_hit[id] += state.step
		if _seconds_since_hit[id] > COLLISION_SECONDS:
			_seconds_since_hit.erase(id)
	var struck: Array[Vector3] = []
	var strikers: Dictionary[int, float] = {}
	for contact in state.get_contact_count():
		var other := state.get_contact_collider_object(contact) as RigidBody3D
		if other == null or other.freeze or _seconds_since_hit.has(other.get_instance_id()):
			continue
		var at := state.get_contact_local_position(contact)
		var normal := -state.get_contact_local_normal(contact)
		var arrival := state.get_contact_collider_velocity_at_position(contact)
		var speed := (state.get_contact_local_velocity_at_position(contact) - arrival).dot(normal)
		if speed < Constants.SLOWEST_HIT or struck.any(_is_near.bind(at)):
			continue
		struck.append(at)
		strikers[other.get_instance_id()] = 0.0
		hit.emit(at, normal, minf(1.0, sqrt(0.5 * other.mass * speed * speed / Constants.FULL_ENERGY)))
	_seconds_since_hit.merge(strikers)


## Makes it emit [signal hit]. Contacts nearer than [param spacing] count as one.
## Call it before [method add_box].
func report_hits(spacing: float) -> void:
	_skin = SKIN
	_spacing = spacing
	max_contacts_reported = MOST_CONTACTS


## Adds one of the [code]boxes[/code] of the cell's file. The body must be where its building rests.
func add_box(box: Dictionary) -> void:
	var size := CellFile.vector(box["size"]) + Vector3.ONE * _skin
	var placed := Transform3D(Basis(Vector3.UP, deg_to_rad(box.yaw)), CellFile.vector(box.centre))
	var node := CollisionShape3D.new()
	node.transform = transform.inverse() * placed
	node.shape = _make_roof(box, size / 2.0) if box.has("shape") else _make_box(size)
	add_child(node)


func _is_near(first: Vector3, second: Vector3) -> bool:
	return first.distance_to(second) < _spacing


func _make_box(size: Vector3) -> Shape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


func _make_roof(box: Dictionary, half: Vector3) -> Shape3D:
	var ridge := Vector3(maxf(half.x - half.z, 0.0), half.y, maxf(half.z - half.x, 0.0))
	if box.shape == "gable":
		ridge = half * (Vector3(0, 1, 1) if box.get("axis") == "z" else Vector3(1, 1, 0))
	var points := PackedVector3Array([ridge, ridge * Vector3(-1, 1, -1)])
	for corner: Vector3 in [Vector3(1, 1, 1), Vector3(1, 1, -1), Vector3(-1, 1, 1), Vector3(-1, 1, -1)]:
		points.append(-half * corner)
	var shape := ConvexPolygonShape3D.new()
	shape.points = points
	return shape
