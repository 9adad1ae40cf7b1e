@tool
extends RefCounted
## A point that a cable can end on, in its recipe's frame or in the world.

## In the order of the format's names.
enum Kind { WALL_TOP, SERVICE, INSULATOR }

## Its id within its building, as "part/fixing".
var id: String
## The hash of its id. In the world, that of its building is mixed in.
var id_hash: int
## One of [enum Kind].
var kind: int
## Where it is.
var x: float
## Where it is.
var y: float
## Where it is.
var z: float
## The way that its wall looks, as a level unit vector. It is zero on top of a part.
var out_x: float
## See [member out_x].
var out_z: float
## From the foot of its bracket to itself.
var stand_off: Vector3
## It was added to one building alone.
var is_own: bool
## It is on a surface of the game's own, and not on a recipe's box.
var is_mounted: bool
## Its building is a pole.
var is_on_pole: bool
## Its building's place in the order of ids.
var building: int
## Its own place among all the cell's fixings, by building and then by id.
var rank: int
