using System.Collections.Generic;
using UnityEngine;

namespace Tendril
{
    /// Keeps the static 2D colliders that are near any creature in the world that they share. Each is added once, and
    /// again only where it changes.
    static class Shapes
    {
        sealed class Known
        {
            public readonly List<uint> ids = new List<uint>();
            public int key, layer;
            public uint shapeHash;
            public Vector2 position; // these two are of its body, from which its shapes are measured
            public float rotation;
            public float seenAt = -1;
        }

        static readonly Dictionary<int, Known> byKey = new Dictionary<int, Known>();
        static readonly List<Known> all = new List<Known>();
        static readonly List<Collider2D> near = new List<Collider2D>(64);
        static readonly PhysicsShapeGroup2D group = new PhysicsShapeGroup2D(64, 256);
        static double[] points = new double[64];
        static float now = -1;

        /// In each fixed update, for each creature.
        public static void Gather(Vector2 centre, float radius, LayerMask layers)
        {
            if (now != Time.fixedTime) RemoveAllBut(now);
            now = Time.fixedTime;
            var filter = new ContactFilter2D();
            filter.SetLayerMask(layers);
            Physics2D.OverlapCircle(centre, radius, filter, near);
            for (int index = 0; index < near.Count; index++)
            {
                Rigidbody2D body = near[index].attachedRigidbody;
                if (body == null || body.bodyType == RigidbodyType2D.Static) Update(near[index], body);
            }
        }

        /// When the last creature has gone.
        public static void Clear() => RemoveAllBut(float.NaN);

        static void RemoveAllBut(float seenAt)
        {
            for (int index = all.Count - 1; index >= 0; index--)
            {
                if (all[index].seenAt == seenAt) continue;
                Remove(all[index]);
                byKey.Remove(all[index].key);
                all.RemoveAt(index);
            }
        }

        static void Remove(Known known)
        {
            foreach (uint id in known.ids) Native.tendril_remove_world_collider(Rig.SharedWorld, id);
            known.ids.Clear();
        }

        static void Update(Collider2D collider, Rigidbody2D body)
        {
            Known known;
            if (!byKey.TryGetValue(collider.GetInstanceID(), out known))
                all.Add(known = byKey[collider.GetInstanceID()] = new Known { key = collider.GetInstanceID(), layer = -1 });
            if (known.seenAt == now) return;
            known.seenAt = now;
            uint shapeHash = collider.GetShapeHash();
            Vector2 position = body != null ? body.position : new Vector2();
            float rotation = body != null ? body.rotation : 0;
            if (known.shapeHash == shapeHash && known.layer == collider.gameObject.layer &&
                known.position.x == position.x && known.position.y == position.y && known.rotation == rotation)
                return;
            Remove(known);
            known.shapeHash = shapeHash;
            known.layer = collider.gameObject.layer;
            known.position = position;
            known.rotation = rotation;
            PlatformEffector2D platform = collider.usedByEffector ? collider.GetComponent<PlatformEffector2D>() : null;
            Vector2 oneWay = platform != null && platform.useOneWay ? (Vector2)collider.transform.up : new Vector2();
            for (int shape = 0, count = collider.GetShapes(group); shape < count; shape++) Add(known, shape, oneWay);
        }

        static unsafe void Add(Known known, int index, Vector2 oneWay)
        {
            PhysicsShape2D shape = group.GetShape(index);
            if (points.Length < 2 * shape.vertexCount) points = new double[2 * shape.vertexCount];
            for (int corner = 0; corner < shape.vertexCount; corner++)
            {
                Vector2 place = group.localToWorldMatrix.MultiplyPoint3x4(group.GetShapeVertex(index, corner));
                points[2 * corner] = place.x;
                points[2 * corner + 1] = place.y;
            }
            var collider = new Native.WorldCollider { size = (uint)sizeof(Native.WorldCollider), layers = 1u << known.layer,
                                                      radius = shape.radius, friction = 0.3, pointCount = shape.vertexCount };
            if (shape.shapeType == PhysicsShapeType2D.Polygon || shape.shapeType == PhysicsShapeType2D.Edges)
            {
                collider.shape = shape.shapeType == PhysicsShapeType2D.Polygon ? Native.Shape.Polygon : Native.Shape.Line;
                collider.oneWayX = oneWay.x;
                collider.oneWayY = oneWay.y;
            }
            uint id;
            if (Native.tendril_add_world_collider(Rig.SharedWorld, ref collider, points, out id) == 0) known.ids.Add(id);
            else Rig.LogFailure(null);
        }
    }
}
