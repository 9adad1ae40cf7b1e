@tool
extends "copies.gd"
## A chain's real links, near the camera. Further off, the cable's own tube stands in for them.

## Emitted when the links reach another distance from the camera, within which the tube must hide.
signal reach_changed(metres: float)

const CameraWatch = preload("camera_watch.gd")
const Chain = preload("chain.gd")

## Distances are counted in this many bands, to find how far the links can reach.
const _BANDS = 64

## Metres from the camera within which there should be links.
var wanted_reach: float = 0.0

var _chains: Array[Chain] = []
var _eye := Vector3.INF
var _found_reach: float = 0.0
var _reach: float = 0.0
var _play := Play.new()


func _init() -> void:
	var watch := CameraWatch.new()
	watch.seen_from.connect(_follow_eye)
	add_child(watch)


func _follow_eye(eye: Vector3) -> void:
	if eye.distance_to(_eye) > Numbers.LINK_SLACK:
		_find_near(eye)
		follow(_play)


## Takes the chains that are drawn now.
func set_chains(chains: Array[Chain]) -> void:
	_chains = chains
	_eye = Vector3.INF


## Moves the links as [param play] has them.
func follow(play: Play) -> void:
	_play = play
	var size := global_basis.get_scale().abs() if is_inside_tree() else Vector3.ONE
	var reach := minf(_found_reach * size[size.max_axis_index()], play.draw_distance)
	show_play(play, reach)
	if reach != _reach:
		_reach = reach
		reach_changed.emit(reach)


func _find_near(eye: Vector3) -> void:
	_eye = eye
	var furthest := Numbers.GONE_AT * wanted_reach + Numbers.LINK_SLACK
	var near := _chains.filter(func(chain: Chain) -> bool: return chain.comes_within(furthest, eye))
	var limit := _limit_for(near, eye, furthest)
	var numbers := PackedFloat32Array()
	for chain: Chain in near:
		if chain.comes_within(limit, eye):
			numbers.append_array(chain.numbers_within(limit, eye))
	show_numbers(numbers)
	_found_reach = maxf(0.0, (limit - Numbers.LINK_SLACK) / Numbers.GONE_AT)


# The furthest distance, up to the one given, within which there are no more links than the cap.
static func _limit_for(chains: Array, eye: Vector3, furthest: float) -> float:
	var counts := PackedInt32Array()
	counts.resize(_BANDS + 1)
	for chain: Chain in chains:
		for start in chain.get_starts():
			counts[mini(int(start.distance_to(eye) / furthest * _BANDS), _BANDS)] += 1
	var links := 0
	for band in _BANDS:
		links += counts[band] * Numbers.LINKS_A_LENGTH
		if links > Numbers.MOST_LINKS:
			return furthest * band / _BANDS
	return furthest
