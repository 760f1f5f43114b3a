using System.Collections.Generic;
using UnityEngine;

namespace Tendril
{
    /// Gives a creature the static 2D colliders that are near it.
    sealed class Shapes
    {
        const int MostEdges = 512;

        readonly List<Collider2D> near = new List<Collider2D>(64);
        readonly PhysicsShapeGroup2D group = new PhysicsShapeGroup2D(64, 256);
        readonly double[] points = new double[2 * MostEdges];

        public void Gather(Rig rig, uint creature, Vector2 centre, float radius, LayerMask layers)
        {
            Native.tendril_clear_colliders(rig.world, creature);
            var filter = new ContactFilter2D();
            filter.SetLayerMask(layers);
            Physics2D.OverlapCircle(centre, radius, filter, near);
            int room = MostEdges;
            for (int index = 0; index < near.Count; index++)
            {
                Rigidbody2D body = near[index].attachedRigidbody;
                if (body != null && body.bodyType != RigidbodyType2D.Static) continue;
                for (int shape = 0, count = near[index].GetShapes(group); shape < count; shape++)
                    room -= Add(rig, creature, shape, centre, radius, room);
            }
        }

        /// A tile map is one collider, so each shape is tested for being near. Returns how many edges it added.
        int Add(Rig rig, uint creature, int index, Vector2 centre, float radius, int room)
        {
            PhysicsShape2D shape = group.GetShape(index);
            if (shape.vertexCount > room) return 0;
            Vector2 low = new Vector2(float.MaxValue, float.MaxValue), high = new Vector2(float.MinValue, float.MinValue);
            for (int corner = 0; corner < shape.vertexCount; corner++)
            {
                Vector2 place = group.localToWorldMatrix.MultiplyPoint3x4(group.GetShapeVertex(index, corner));
                low = Vector2.Min(low, place);
                high = Vector2.Max(high, place);
                points[2 * corner] = place.x;
                points[2 * corner + 1] = place.y;
            }
            float reach = radius + shape.radius;
            if (low.x > centre.x + reach || high.x < centre.x - reach || low.y > centre.y + reach || high.y < centre.y - reach)
                return 0;
            var collider = new Native.Collider { radius = shape.radius, friction = 0.3, pointCount = shape.vertexCount };
            if (shape.shapeType == PhysicsShapeType2D.Polygon) collider.shape = Native.Shape.Polygon;
            if (shape.shapeType == PhysicsShapeType2D.Edges) collider.shape = Native.Shape.Line;
            rig.Check(Native.tendril_add_collider(rig.world, creature, ref collider, points));
            return shape.vertexCount;
        }
    }
}
