using System;
using System.Collections.Generic;
using UnityEngine;

namespace Tendril
{
    /// Gives a creature the static 2D colliders that are near it.
    sealed class Shapes
    {
        const int MostEdges = 512;
        static readonly Comparison<Collider2D> ById = (one, other) => one.GetInstanceID().CompareTo(other.GetInstanceID());

        readonly List<Collider2D> near = new List<Collider2D>(64);
        readonly PhysicsShapeGroup2D group = new PhysicsShapeGroup2D(64, 256);
        readonly double[] points = new double[2 * MostEdges];
        Rig rig;
        uint creature;
        Vector2 centre;
        float radius;
        int room; // edges
        float share = 1; // of the radius, within which they fit

        /// Where there are too many, as among small tiles, it takes the nearest.
        public void Gather(Rig rig, uint creature, Vector2 centre, float widest, LayerMask layers)
        {
            this.rig = rig;
            this.creature = creature;
            this.centre = centre;
            for (share = Math.Min(share * 1.005f, 1); ; share *= 0.85f)
            {
                radius = widest * share;
                AddAll(layers);
                if (room >= 0 || share <= 0.1f) return;
            }
        }

        void AddAll(LayerMask layers)
        {
            Native.tendril_clear_colliders(rig.world, creature);
            room = MostEdges;
            var filter = new ContactFilter2D();
            filter.SetLayerMask(layers);
            Physics2D.OverlapCircle(centre, radius, filter, near);
            near.Sort(ById); // the order of colliders matters a little, so it must not change from one frame to the next
            for (int index = 0; index < near.Count; index++)
            {
                Rigidbody2D body = near[index].attachedRigidbody;
                if (body != null && body.bodyType != RigidbodyType2D.Static) continue;
                for (int shape = 0, count = near[index].GetShapes(group); shape < count; shape++)
                {
                    PhysicsShape2D each = group.GetShape(shape);
                    if (each.shapeType != PhysicsShapeType2D.Edges) Add(shape, 0, each.vertexCount);
                    else for (int first = 0; first + 1 < each.vertexCount; first++) Add(shape, first, 2);
                }
            }
        }

        /// A tile map is one collider, and an outline one shape, so each piece is tested for being near.
        void Add(int index, int first, int count)
        {
            PhysicsShape2D shape = group.GetShape(index);
            Vector2 low = new Vector2(float.MaxValue, float.MaxValue), high = new Vector2(float.MinValue, float.MinValue);
            for (int corner = 0; corner < count; corner++)
            {
                Vector2 place = group.localToWorldMatrix.MultiplyPoint3x4(group.GetShapeVertex(index, first + corner));
                low = Vector2.Min(low, place);
                high = Vector2.Max(high, place);
                points[2 * corner] = place.x;
                points[2 * corner + 1] = place.y;
            }
            float reach = radius + shape.radius;
            if (low.x > centre.x + reach || high.x < centre.x - reach || low.y > centre.y + reach || high.y < centre.y - reach)
                return;
            var collider = new Native.Collider { radius = shape.radius, friction = 0.3, pointCount = count };
            if (shape.shapeType == PhysicsShapeType2D.Polygon) collider.shape = Native.Shape.Polygon;
            if (shape.shapeType == PhysicsShapeType2D.Edges) collider.shape = Native.Shape.Line;
            room -= collider.shape == Native.Shape.Polygon ? count : 1;
            if (room >= 0) rig.Check(Native.tendril_add_collider(rig.world, creature, ref collider, points));
        }
    }
}
