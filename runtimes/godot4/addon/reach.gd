@tool
extends Area3D
## The space round one live end, and the moving bodies that are in it.

## Emitted when a body comes in.
signal entered(body: Node3D, cable: String)
## Emitted when it leaves, or the end goes dead.
signal exited(body: Node3D, cable: String)
## Emitted by [method shock] for each body.
signal shocked(body: Node3D, cable: String)

const PropBody = preload("harbour/prop_body.gd")

## Decides, with the step, when the end bursts.
var phase: int

var _cable: String
var _sphere := SphereShape3D.new()
var _bodies: Array[Node3D] = []


func _init(cable: String, end_phase: int) -> void:
	_cable = cable
	phase = end_phase
	collision_layer = 0
	input_ray_pickable = false
	shape_owner_add_shape(create_shape_owner(self), _sphere)
	body_entered.connect(_on_body_entered)
	body_exited.connect(_on_body_exited)


## Places it, in the cell's coordinates.
func fit(at: Vector3, radius: float, mask: int) -> void:
	position = at
	_sphere.radius = radius
	collision_mask = mask


## Returns whether any body is in it.
func is_occupied() -> bool:
	return not _bodies.is_empty()


## Emits [signal shocked].
func shock() -> void:
	for body: Variant in _bodies.duplicate():
		if is_instance_valid(body):
			shocked.emit(body, _cable)


## Lets every body go, and frees itself.
func close() -> void:
	body_entered.disconnect(_on_body_entered)
	queue_free()
	while not _bodies.is_empty():
		_on_body_exited(_bodies[-1])


# Every end touches the ground or a wall, which no game wants to hear about.
func _on_body_entered(body: Node3D) -> void:
	var is_fixed := body is not PhysicsBody3D or (body is StaticBody3D and body is not AnimatableBody3D)
	if not is_fixed and body is not PropBody:
		_bodies.append(body)
		entered.emit(body, _cable)


func _on_body_exited(body: Node3D) -> void:
	if _bodies.has(body):
		_bodies.erase(body)
		exited.emit(body, _cable)
