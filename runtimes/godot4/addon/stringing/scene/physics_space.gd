@tool
extends RefCounted
## A game's fixed physics shapes, in the coordinates of one node.

var _world: World3D
var _to_world: Transform3D
var _from_world: Transform3D
var _buildings: Dictionary[int, bool] = {}
var _any := PhysicsRayQueryParameters3D.new()
var _ground := PhysicsRayQueryParameters3D.new()


func _init(root: Node3D, mask: int) -> void:
	_world = root.get_world_3d()
	_to_world = root.global_transform
	_from_world = _to_world.affine_inverse()
	_any.collision_mask = mask
	_ground.collision_mask = mask


## Says that no shape of or under this node is ground.
func add_building(node: Node) -> void:
	_buildings[node.get_instance_id()] = true


## Returns the [code]position[/code] and [code]normal[/code] of what a line first meets, or nothing.
## With [param from_inside], a line that starts in a convex shape meets it there.
func cast(from: Vector3, to: Vector3, from_inside: bool = false) -> Dictionary:
	_any.hit_from_inside = from_inside
	return _cast(_any, from, to)


## As [method cast], but it passes through buildings.
func cast_at_ground(from: Vector3, to: Vector3) -> Dictionary:
	return _cast(_ground, from, to)


func _cast(query: PhysicsRayQueryParameters3D, from: Vector3, to: Vector3) -> Dictionary:
	query.from = _to_world * from
	query.to = _to_world * to
	var hit := _world.direct_space_state.intersect_ray(query)
	# Whatever moves is passed over, so that where the player stands changes no cable.
	while hit and (_moves(hit.collider) or (query == _ground and _is_building(hit.collider))):
		var passed := query.exclude
		passed.append(hit.rid)
		query.exclude = passed
		hit = _world.direct_space_state.intersect_ray(query)
	if hit:
		hit.position = _from_world * hit.position
		hit.normal = (hit.normal * _to_world.basis).normalized()
	return hit


static func _moves(collider: Object) -> bool:
	if collider is AnimatableBody3D or collider is SoftBody3D:
		return true
	return collider is PhysicsBody3D and collider is not StaticBody3D


func _is_building(collider: Object) -> bool:
	var node := collider as Node
	while node and not _buildings.has(node.get_instance_id()):
		node = node.get_parent()
	return node != null
