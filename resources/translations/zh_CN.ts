<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Badge</name>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Recording  %1 s</source>
        <translation>录制中  %1 秒</translation>
    </message>
    <message>
        <source>%1  ·  live</source>
        <translation>%1  ·  实时</translation>
    </message>
    <message>
        <source>%1  ·  %2 (locked)</source>
        <translation>%1  ·  %2（已锁定）</translation>
    </message>
    <message>
        <source>Animate  ·  edits are keys in %1</source>
        <translation>动画  ·  修改即为 %1 中的关键帧</translation>
    </message>
    <message>
        <source>Rig  ·  edits change every take  ·  %1</source>
        <translation>绑定  ·  修改影响所有镜次  ·  %1</translation>
    </message>
</context>
<context>
    <name>ClickOutTool</name>
    <message>
        <source>Click the places to pass through  ·  Esc to edit</source>
        <translation>单击要经过的位置  ·  Esc 返回编辑</translation>
    </message>
    <message>
        <source>Double-click or Enter ends it  ·  Click the first point to close it</source>
        <translation>双击或按 Enter 结束  ·  单击第一个点可闭合</translation>
    </message>
</context>
<context>
    <name>CreatureHandles</name>
    <message>
        <source>Move its home</source>
        <translation>移动初始位置</translation>
    </message>
    <message>
        <source>Move the root</source>
        <translation>移动根部</translation>
    </message>
    <message>
        <source>Slide the root along its parent</source>
        <translation>沿父级滑动根部</translation>
    </message>
    <message>
        <source>Set where the foot stands</source>
        <translation>设置脚的站位</translation>
    </message>
    <message>
        <source>Set the width here</source>
        <translation>设置此处的宽度</translation>
    </message>
</context>
<context>
    <name>CreaturePainter</name>
    <message>
        <source>There is not enough memory, so the viewport shows large pictures in less detail.</source>
        <translation>内存不足，视口将以较低的细节显示大图片。</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Draw the selected chain&apos;s pose, from its root to its tip  ·  Esc to edit</source>
        <translation>从根部到末端画出选中链的姿势  ·  按 Esc 编辑</translation>
    </message>
    <message>
        <source>Drag from the head or a part, toward the tip  ·  Shift redraws the selected chain  ·  Esc to edit</source>
        <translation>从头部或部件拖向末端  ·  按住 Shift 重绘选中的链  ·  按 Esc 编辑</translation>
    </message>
    <message>
        <source>Select the chain to redraw first.</source>
        <translation>请先选择要重绘的链。</translation>
    </message>
    <message>
        <source>Redraw Chain</source>
        <translation>重绘链</translation>
    </message>
    <message>
        <source>Draw Chain</source>
        <translation>绘制链</translation>
    </message>
    <message>
        <source>Drawing a chain</source>
        <translation>正在绘制链</translation>
    </message>
</context>
<context>
    <name>EditTool</name>
    <message>
        <source>Drag a chain or its handles to key a pose  ·  3 draws one  ·  K to rig</source>
        <translation>拖动链或其手柄来设姿势关键帧  ·  按 3 绘制姿势  ·  按 K 绑定</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>编辑中</translation>
    </message>
    <message>
        <source>Click or drag a box to select  ·  Drag a handle, or a selected chain  ·  1 to steer  ·  K to animate</source>
        <translation>单击或框选  ·  拖动手柄或所选的链  ·  按 1 操控  ·  按 K 制作动画</translation>
    </message>
</context>
<context>
    <name>GroundTool</name>
    <message>
        <source>Draw Ground</source>
        <translation>绘制地形</translation>
    </message>
    <message>
        <source>Drawing a ground</source>
        <translation>正在绘制地形</translation>
    </message>
</context>
<context>
    <name>Handle</name>
    <message>
        <source>Turn it</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Set the length</source>
        <translation>设置长度</translation>
    </message>
    <message>
        <source>Pull it</source>
        <translation>拉动</translation>
    </message>
    <message>
        <source>Bend it here</source>
        <translation>在此弯曲</translation>
    </message>
    <message>
        <source>Resize it</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Move the corner</source>
        <translation>移动角点</translation>
    </message>
    <message>
        <source>Add a corner</source>
        <translation>添加角点</translation>
    </message>
    <message>
        <source>Move the prop</source>
        <translation>移动道具</translation>
    </message>
    <message>
        <source>Set the radius</source>
        <translation>设置半径</translation>
    </message>
    <message>
        <source>Move the path&apos;s key</source>
        <translation>移动路径关键帧</translation>
    </message>
    <message>
        <source>Bend the path</source>
        <translation>弯曲路径</translation>
    </message>
    <message>
        <source>Offset the path</source>
        <translation>偏移路径</translation>
    </message>
    <message>
        <source>Move the point that it turns about</source>
        <translation>移动其旋转中心</translation>
    </message>
    <message>
        <source>Move it up or down</source>
        <translation>上下移动</translation>
    </message>
    <message>
        <source>Move it left or right</source>
        <translation>左右移动</translation>
    </message>
    <message>
        <source>Scale it</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move them</source>
        <translation>一起移动</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>移动端点</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Squash or stretch it</source>
        <translation>挤压或拉伸</translation>
    </message>
    <message>
        <source>Lean it</source>
        <translation>使其倾斜</translation>
    </message>
    <message>
        <source>Aim the hit</source>
        <translation>调整受击方向</translation>
    </message>
    <message>
        <source>Set the jump&apos;s height</source>
        <translation>设置跳跃高度</translation>
    </message>
    <message>
        <source>Open the jaw</source>
        <translation>张开下颌</translation>
    </message>
    <message>
        <source>Pose the foot. Double-click to let it walk again</source>
        <translation>摆放脚的位置。双击可让它恢复行走</translation>
    </message>
    <message>
        <source>Move the cut</source>
        <translation>移动切口</translation>
    </message>
    <message>
        <source>Aim the blow</source>
        <translation>瞄准攻击</translation>
    </message>
</context>
<context>
    <name>Holds</name>
    <message>
        <source>Rock is in the way</source>
        <translation>被岩石挡住</translation>
    </message>
    <message>
        <source>Nothing to hold that way</source>
        <translation>那个方向无处可抓</translation>
    </message>
</context>
<context>
    <name>Keying</name>
    <message>
        <source>Remove Key</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>挂点</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>伸向</translation>
    </message>
    <message>
        <source>Two-bone IK</source>
        <translation>双骨骼 IK</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
</context>
<context>
    <name>LiveEvents</name>
    <message>
        <source>%1 ends</source>
        <translation>%1 结束</translation>
    </message>
</context>
<context>
    <name>Markers</name>
    <message>
        <source>The name of the event in exports:</source>
        <translation>导出时的事件名称：</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>重命名标记</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>步态</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉动</translation>
    </message>
    <message>
        <source>Hurt and die</source>
        <translation>受伤与死亡</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Speed and running</source>
        <translation>速度与奔跑</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根部</translation>
    </message>
    <message>
        <source>Wave, flap and noise</source>
        <translation>波浪、扑动与噪声</translation>
    </message>
    <message>
        <source>Root to tip</source>
        <translation>从根部到末端</translation>
    </message>
    <message>
        <source>Limits and collision</source>
        <translation>限制与碰撞</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>More sources</source>
        <translation>更多来源</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>质感</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Performed</source>
        <translation>表演时</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>投掷后</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时序</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>触手</translation>
    </message>
    <message>
        <source>Wiggles, and stretches with speed</source>
        <translation>摆动，并随速度拉长</translation>
    </message>
    <message>
        <source>Underwater</source>
        <translation>水下</translation>
    </message>
    <message>
        <source>Drifts and undulates in thick water</source>
        <translation>在浓稠的水中漂动起伏</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Hangs, swings and catches the wind</source>
        <translation>下垂、摇荡并随风飘动</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>鞭子</translation>
    </message>
    <message>
        <source>Stiff at the root, and cracks at the tip</source>
        <translation>根部硬挺，末端甩动</translation>
    </message>
    <message>
        <source>Heavy tail</source>
        <translation>沉重的尾巴</translation>
    </message>
    <message>
        <source>Droops, and swings late and slowly</source>
        <translation>下垂，摆动迟缓</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>触角</translation>
    </message>
    <message>
        <source>Holds its shape and quivers</source>
        <translation>保持形状并颤动</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳子</translation>
    </message>
    <message>
        <source>Limp and heavy</source>
        <translation>柔软而沉重</translation>
    </message>
    <message>
        <source>Seaweed</source>
        <translation>海草</translation>
    </message>
    <message>
        <source>Floats upward and sways</source>
        <translation>向上漂浮并摇曳</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Swims with a wave that grows toward the tail</source>
        <translation>以向尾部增大的波浪游动</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Keeps its length and is dragged along</source>
        <translation>保持长度，被拖着前进</translation>
    </message>
    <message>
        <source>Sprite sheet (PNG and JSON)</source>
        <translation>精灵图集（PNG 和 JSON）</translation>
    </message>
    <message>
        <source>PNG frames (a folder)</source>
        <translation>PNG 序列帧（文件夹）</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>WebP 动图</translation>
    </message>
    <message>
        <source>Video (.mp4, .webm or .mov)</source>
        <translation>视频（.mp4、.webm 或 .mov）</translation>
    </message>
    <message>
        <source>Godot 4 (a folder)</source>
        <translation>Godot 4（文件夹）</translation>
    </message>
    <message>
        <source>Godot 3 (a folder)</source>
        <translation>Godot 3（文件夹）</translation>
    </message>
    <message>
        <source>Unity (a folder)</source>
        <translation>Unity（文件夹）</translation>
    </message>
    <message>
        <source>Skinned mesh (glTF)</source>
        <translation>蒙皮网格（glTF）</translation>
    </message>
    <message>
        <source>Lottie</source>
        <translation>Lottie</translation>
    </message>
    <message>
        <source>Animated SVG</source>
        <translation>SVG 动画</translation>
    </message>
    <message>
        <source>Points for your own loader (JSON)</source>
        <translation>供自写加载器使用的点数据（JSON）</translation>
    </message>
    <message>
        <source>Points as a table (CSV)</source>
        <translation>点数据表格（CSV）</translation>
    </message>
    <message>
        <source>centipede</source>
        <translation>蜈蚣</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>kraken</source>
        <translation>海怪</translation>
    </message>
    <message>
        <source>lizard</source>
        <translation>蜥蜴</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>squidling</source>
        <translation>小乌贼</translation>
    </message>
    <message>
        <source>its type is %1, so it is not a Unity prefab or scene</source>
        <translation>它的类型是 %1，不是 Unity 预制体或场景</translation>
    </message>
    <message>
        <source>%1: the %2 is %3 units and %4 allows %5, so it will take extra steps</source>
        <translation>%1：%2为 %3 单位，而 %4 只允许 %5，因此会多迈几步</translation>
    </message>
    <message>
        <source>running stride</source>
        <translation>奔跑步幅</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>That would change the rig, and so every take. Switch to Rig (K) for it.</source>
        <translation>这会改变绑定，因而影响所有镜次。请切换到绑定模式（K）。</translation>
    </message>
    <message>
        <source>That would change the take %1. Switch to Rig (K) for it.</source>
        <translation>这会改变镜次 %1。请切换到绑定模式（K）。</translation>
    </message>
    <message>
        <source>This take is locked. Unlock it to key it.</source>
        <translation>此镜次已锁定。解锁后才能设关键帧。</translation>
    </message>
    <message>
        <source>%1 belongs to the rig, and cannot be keyed. Switch to Rig (K) to change it.</source>
        <translation>%1属于绑定，不能设关键帧。请切换到绑定模式（K）再修改。</translation>
    </message>
    <message>
        <source>A web game (PixiJS, Phaser)</source>
        <translation>网页游戏（PixiJS、Phaser）</translation>
    </message>
    <message>
        <source>Godot, as a skeleton</source>
        <translation>Godot（骨骼）</translation>
    </message>
    <message>
        <source>Godot, as sprites</source>
        <translation>Godot（精灵）</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>GameMaker, LÖVE or any grid</source>
        <translation>GameMaker、LÖVE 或任何网格</translation>
    </message>
    <message>
        <source>A social post</source>
        <translation>社交媒体帖子</translation>
    </message>
    <message>
        <source>the project has no take to export: record one first</source>
        <translation>项目中没有可导出的镜次，请先录制</translation>
    </message>
    <message>
        <source>the %1 format holds one take, and %2 were given</source>
        <translation>%1 格式只能容纳一个镜次，但指定了 %2 个</translation>
    </message>
    <message>
        <source>the output %1 has no name</source>
        <translation>输出 %1 没有名称</translation>
    </message>
    <message>
        <source>the rest pose is one frame, so no range, loop or travel applies to it</source>
        <translation>静止姿势只有一帧，因此范围、循环和位移对它不起作用</translation>
    </message>
    <message>
        <source>lossy compression does not keep to the palette</source>
        <translation>有损压缩无法保持调色板中的颜色</translation>
    </message>
    <message>
        <source>this is %1 MiB of texture, which is very large for a game; use a smaller size, a lower frame rate, or a camera that follows</source>
        <translation>纹理共 %1 MiB，对游戏而言非常大；请减小尺寸、降低帧率，或使用跟随的镜头</translation>
    </message>
    <message>
        <source>there is no format %1; there are %2</source>
        <translation>没有名为 %1 的格式；可用的有 %2</translation>
    </message>
    <message>
        <source>Godot&apos;s node names cannot hold any of %1, so those are underscores</source>
        <translation>Godot 的节点名不能包含 %1，这些字符已换成下划线</translation>
    </message>
    <message>
        <source>Godot does not allow the name %1, so that animation is %2</source>
        <translation>Godot 不允许名称 %1，该动画已改名为 %2</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>导出已取消</translation>
    </message>
    <message>
        <source>%1 cannot show %2.%3</source>
        <translation>%1 无法显示 %2.%3</translation>
    </message>
    <message>
        <source>%1: %2 cannot animate %3.%4, so its keys are left out</source>
        <translation>%1：%2 无法为 %3.%4 制作动画，已略去其关键帧</translation>
    </message>
    <message>
        <source>a page of %1 pixels holds %2 columns, not %3; use fewer, or a larger page</source>
        <translation>%1 像素的页面只能容纳 %2 列，而不是 %3 列；请减少列数或加大页面</translation>
    </message>
    <message>
        <source>a page of %1 pixels holds %2 columns, so longer takes go on in the next row</source>
        <translation>%1 像素的页面只能容纳 %2 列，较长的镜次会延续到下一行</translation>
    </message>
    <message>
        <source>frame %1 is %2 x %3 pixels and does not fit a page of %4; use a smaller size or a larger page</source>
        <translation>第 %1 帧为 %2 x %3 像素，放不进边长 %4 的页面；请减小尺寸或增大页面</translation>
    </message>
    <message>
        <source>that is %1 pictures, and an export may have %2, with %3 megapixels in all</source>
        <translation>共有 %1 张图片，而一次导出最多 %2 张、合计 %3 百万像素</translation>
    </message>
    <message>
        <source>the take covers so much ground that it is drawn at %1 pixels a unit; play it in place, or give a size</source>
        <translation>镜次的活动范围太大，只能以每单位 %1 像素绘制；请原地播放或指定尺寸</translation>
    </message>
    <message>
        <source>%1 is seen from the side, so its directions lie down and hang upside down</source>
        <translation>%1 是侧视的，部分朝向会横躺或倒立</translation>
    </message>
    <message>
        <source>the GIF could not be encoded: %1</source>
        <translation>无法编码 GIF：%1</translation>
    </message>
    <message>
        <source>a GIF&apos;s pixels are either clear or opaque, so see-through parts are not; give a background, or use WebP</source>
        <translation>GIF 的像素只能全透明或不透明，半透明部分无法保留；请指定背景或改用 WebP</translation>
    </message>
    <message>
        <source>a GIF plays at most 50 frames a second, so some frames are left out; its length is the same</source>
        <translation>GIF 每秒最多播放 50 帧，因此略去了部分帧；总时长不变</translation>
    </message>
    <message>
        <source>a video&apos;s name must end in .mp4, .webm or .mov</source>
        <translation>视频的文件名必须以 .mp4、.webm 或 .mov 结尾</translation>
    </message>
    <message>
        <source>video needs the program ffmpeg, and %1 was not found. Install it, or set TENDRIL_FFMPEG to its path. GIF and WebP need nothing</source>
        <translation>导出视频需要 ffmpeg，但未找到 %1。请安装它，或将 TENDRIL_FFMPEG 设为其路径。GIF 和 WebP 无需其他程序</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>it stopped with status %1</source>
        <translation>它以状态 %1 退出</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg 无法写入视频：%1</translation>
    </message>
    <message>
        <source>an MP4&apos;s sides must be even, so it is %1 x %2</source>
        <translation>MP4 的边长必须是偶数，因此尺寸为 %1 x %2</translation>
    </message>
    <message>
        <source>an MP4 cannot be clear, so it is drawn on black; give a background, or use .webm or .mov</source>
        <translation>MP4 不支持透明，因此使用黑色背景；请指定背景，或改用 .webm 或 .mov</translation>
    </message>
    <message>
        <source>the WebP could not be encoded: %1</source>
        <translation>无法编码 WebP：%1</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>尺寸过大</translation>
    </message>
    <message>
        <source>a WebP plays at most 90 frames a second, so some frames are left out; its length is the same</source>
        <translation>WebP 每秒最多播放 90 帧，因此略去了部分帧；总时长不变</translation>
    </message>
    <message>
        <source>the pictures do not fit one atlas of %1 pixels, so they have less detail</source>
        <translation>图片放不进一张 %1 像素的图集，因此细节有所减少</translation>
    </message>
    <message>
        <source>nothing is visible, so there is no mesh to write</source>
        <translation>没有可见内容，因此没有可写入的网格</translation>
    </message>
    <message>
        <source>there are so many frames that the light skeleton&apos;s error is kept to in one of every %1</source>
        <translation>帧数过多，轻量骨骼只在每 %1 帧中的一帧保证误差</translation>
    </message>
    <message>
        <source>that is at least %1 joints, and the format allows %2</source>
        <translation>至少有 %1 个关节，而该格式最多允许 %2 个</translation>
    </message>
    <message>
        <source>%1 cannot slide tiles along a chain, so those of %2 stretch with it</source>
        <translation>%1 无法让平铺图沿链滑动，因此 %2 的平铺图会随链拉伸</translation>
    </message>
    <message>
        <source>takes %1 and %2 are locked to rigs with different parts, so they cannot share a skeleton</source>
        <translation>镜次 %1 和 %2 锁定的绑定部件不同，无法共用骨骼</translation>
    </message>
    <message>
        <source>%1: it is locked to another rig, but shares the skin of %2</source>
        <translation>%1：它锁定于另一个绑定，但共用 %2 的蒙皮</translation>
    </message>
    <message>
        <source>the folder has another %1, so this one&apos;s files are named %2</source>
        <translation>文件夹中已有另一个 %1，因此本次导出的文件命名为 %2</translation>
    </message>
    <message>
        <source>Unity names a clip after its file, so %1 is %2</source>
        <translation>Unity 以文件名命名镜次，因此 %1 改名为 %2</translation>
    </message>
    <message>
        <source>%1 is removed, because its take is not in this export</source>
        <translation>已删除 %1，因为本次导出不包含它的镜次</translation>
    </message>
    <message>
        <source>%1 cannot be read as Unity&apos;s text form, so it is not brought up to date</source>
        <translation>无法按 Unity 的文本格式读取 %1，因此未更新它</translation>
    </message>
    <message>
        <source>%1 keeps what you built on %2, but has no clip to play there</source>
        <translation>%1 保留了你基于 %2 所做的设置，但该处已没有可播放的镜次</translation>
    </message>
    <message>
        <source>the state %1 has a motion of its own, so nothing plays %2</source>
        <translation>状态 %1 已有自己的动作，因此没有状态播放 %2</translation>
    </message>
    <message>
        <source>%1 used sprites that are not in this export, and shows the first frame in their place</source>
        <translation>%1 用到了本次导出中没有的精灵，现以第一帧代替</translation>
    </message>
    <message>
        <source>%1 cannot bend a picture, so %2 is drawn as a row of stiff pieces</source>
        <translation>%1 无法弯曲图片，因此 %2 被画成一排刚性的小块</translation>
    </message>
    <message>
        <source>it is not in a Unity project round this file</source>
        <translation>它不在此文件所属的 Unity 项目中</translation>
    </message>
    <message>
        <source>has 2 points, which is the fewest there can be</source>
        <translation>有 2 个点，这是最少的点数</translation>
    </message>
    <message>
        <source>has no trail speed, because its script&apos;s formula does not use %1</source>
        <translation>没有拖尾速度，因为其脚本的公式未使用 %1</translation>
    </message>
    <message>
        <source>its script normalises each segment</source>
        <translation>其脚本对每一节做了归一化</translation>
    </message>
    <message>
        <source>its script gives every segment one direction</source>
        <translation>其脚本让每一段朝同一方向</translation>
    </message>
    <message>
        <source>it has a trail speed</source>
        <translation>它有拖尾速度</translation>
    </message>
    <message>
        <source>it has body parts</source>
        <translation>它有身体部件</translation>
    </message>
    <message>
        <source>it has no body parts</source>
        <translation>它没有身体部件</translation>
    </message>
    <message>
        <source>has the motion %1, because %2; its Motion property switches that</source>
        <translation>的运动方式为%1，因为%2；可在“运动”属性中切换</translation>
    </message>
    <message>
        <source>follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>is drawn where its points are, though its line has Use World Space off</source>
        <translation>按各点所在位置绘制，但其线条关闭了 Use World Space</translation>
    </message>
    <message>
        <source>is drawn open, though its line has Loop on</source>
        <translation>绘制为不闭合，但其线条开启了 Loop</translation>
    </message>
    <message>
        <source>is drawn without its material: %1</source>
        <translation>绘制时没有材质：%1</translation>
    </message>
    <message>
        <source>is drawn without its texture: %1</source>
        <translation>绘制时不带纹理：%1</translation>
    </message>
    <message>
        <source>may look different in Unity: %1</source>
        <translation>在 Unity 中的外观可能不同：%1</translation>
    </message>
    <message>
        <source>follows its script where the formula departs from the recipe: %1</source>
        <translation>在公式与常见做法不同之处依照其脚本：%1</translation>
    </message>
    <message>
        <source>may move differently in Unity, because its script&apos;s formula departs from the recipe: %1</source>
        <translation>在 Unity 中的运动可能不同，因为其脚本的公式与常见做法不同：%1</translation>
    </message>
    <message>
        <source>Guessed: a tentacle&apos;s script was not found, so it is taken to be the usual one</source>
        <translation>推测：未找到某条触手的脚本，因此按常见脚本处理</translation>
    </message>
    <message>
        <source>Guessed: 60 steps a second. A script here has FixedUpdate; if it moves the chain, set the project&apos;s Step rate to 50</source>
        <translation>推测：每秒 60 步。此处有脚本使用 FixedUpdate；若由它移动链，请将项目的“步进率”设为 50</translation>
    </message>
    <message>
        <source>has Drawn off, because its LineRenderer is disabled</source>
        <translation>已关闭“绘制”，因为其 LineRenderer 被禁用</translation>
    </message>
    <message>
        <source>names no root, so it is rooted on its own object</source>
        <translation>未指定根部，因此以其自身对象为根</translation>
    </message>
    <message>
        <source>does not wiggle, because its wiggle pivot does not turn its root</source>
        <translation>不会摆动，因为其摆动轴心不带动根部</translation>
    </message>
    <message>
        <source>has %1 %2, because %3 is out of range</source>
        <translation>的 %1 为 %2，因为 %3 超出范围</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>根部</translation>
    </message>
    <message>
        <source>the wiggle pivot</source>
        <translation>摆动轴心</translation>
    </message>
    <message>
        <source>the line</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>body parts</source>
        <translation>身体部件</translation>
    </message>
    <message>
        <source>the tail end</source>
        <translation>尾端</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>it has no such sprite</source>
        <translation>其中没有这个精灵</translation>
    </message>
    <message>
        <source>has an ellipse for its sprite, of the size that its renderer saved (m_Size), which may be stale: %1</source>
        <translation>的精灵以椭圆代替，大小取自渲染器保存的值（m_Size），可能已过时：%1</translation>
    </message>
    <message>
        <source>has an ellipse for its sprite: %1</source>
        <translation>的精灵以椭圆代替：%1</translation>
    </message>
    <message>
        <source>has the size that its renderer saved (m_Size), which may be stale</source>
        <translation>的大小取自渲染器保存的值（m_Size），可能已过时</translation>
    </message>
    <message>
        <source>stretches its sprite, which Unity slices or tiles</source>
        <translation>的精灵被拉伸，而 Unity 会将其切片或平铺</translation>
    </message>
    <message>
        <source>it runs along its root&apos;s y axis: %1</source>
        <translation>它沿根部的 y 轴延伸：%1</translation>
    </message>
    <message>
        <source>its direction is reversed: %1</source>
        <translation>其方向相反：%1</translation>
    </message>
    <message>
        <source>its smooth time is %1</source>
        <translation>其平滑时间为 %1</translation>
    </message>
    <message>
        <source>its smooth time is scaled by deltaTime, which is taken as 1/60 s: %1</source>
        <translation>其平滑时间乘以了 deltaTime，按 1/60 秒计：%1</translation>
    </message>
    <message>
        <source>each point&apos;s goal is %1</source>
        <translation>各点的目标为 %1</translation>
    </message>
    <message>
        <source>it does not move its points with SmoothDamp</source>
        <translation>它不用 SmoothDamp 移动各点</translation>
    </message>
    <message>
        <source>it has more than one formula, and only the first is read</source>
        <translation>它有多个公式，只读取了第一个</translation>
    </message>
    <message>
        <source>its points have a top speed of %1</source>
        <translation>各点的最高速度为 %1</translation>
    </message>
    <message>
        <source>its time step is %1</source>
        <translation>其时间步长为 %1</translation>
    </message>
    <message>
        <source>it does not turn a wiggle pivot</source>
        <translation>它不转动摆动轴心</translation>
    </message>
    <message>
        <source>its wiggle is %1</source>
        <translation>其摆动为 %1</translation>
    </message>
    <message>
        <source>its first body part sits on the root</source>
        <translation>其第一个身体部件位于根部</translation>
    </message>
    <message>
        <source>Imported: %1, with %2 and %3; %4 inactive, and so hidden</source>
        <translation>已导入：%1，含 %2和 %3；其中 %4 个未激活，已隐藏</translation>
    </message>
    <message>
        <source>Imported: %1, with %2 and %3</source>
        <translation>已导入：%1，含 %2和 %3</translation>
    </message>
    <message>
        <source>Imported: %1, with %2 and %3; it is inactive, so it is hidden</source>
        <translation>已导入：%1，含 %2和 %3；它未激活，因此已隐藏</translation>
    </message>
    <message>
        <source>it has no tentacle: no script with a length and a spacing or a smooth speed sits beside a LineRenderer</source>
        <translation>其中没有触手：没有任何带长度及间距或平滑速度的脚本与 LineRenderer 在同一对象上</translation>
    </message>
    <message>
        <source>it has more than %1 tentacles</source>
        <translation>触手超过了 %1 条</translation>
    </message>
    <message>
        <source>%1 has %2 points, and a chain may have %3</source>
        <translation>%1 有 %2 个点，而一条链最多 %3 个</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>has fields that mean nothing here: %1</source>
        <translation>含有此处无意义的字段：%1</translation>
    </message>
    <message>
        <source>script with the fields %1</source>
        <translation>脚本（字段为 %1）</translation>
    </message>
    <message>
        <source>comes without the %1, on %2</source>
        <translation>未带入 %2 上的 %1</translation>
    </message>
    <message>
        <source>Left out: sprites that are on no creature&apos;s head or body parts: %1</source>
        <translation>已略去：不在任何生物头部或身体部件上的精灵：%1</translation>
    </message>
    <message>
        <source>Left out: the custom sort axis %1 in %2; equal orders are sorted by z</source>
        <translation>已略去：%2 中的自定义排序轴 %1；顺序相同时按 z 排序</translation>
    </message>
    <message>
        <source>its shader is lit, and Tendril has no lights</source>
        <translation>其着色器受光照影响，而 Tendril 没有灯光</translation>
    </message>
    <message>
        <source>its shader adds to or multiplies what is behind it</source>
        <translation>其着色器会与背后的内容相加或相乘</translation>
    </message>
    <message>
        <source>its shader, %1, is not one that Tendril knows</source>
        <translation>Tendril 不认识其着色器 %1</translation>
    </message>
    <message>
        <source>it takes its material&apos;s tiling and offset, which a sprite shader may ignore</source>
        <translation>它采用了材质的平铺和偏移，而精灵着色器可能会忽略它们</translation>
    </message>
    <message>
        <source>its material is in render queue %1, which the draw order ignores</source>
        <translation>它的材质位于渲染队列 %1，而绘制顺序不考虑渲染队列</translation>
    </message>
    <message>
        <source>Left out: a script&apos;s fields in %1 could not be read (%2)</source>
        <translation>已略去：无法读取 %1 中某脚本的字段（%2）</translation>
    </message>
    <message>
        <source>with its nested prefabs it has more than %1 objects</source>
        <translation>连同嵌套预制件，对象超过了 %1 个</translation>
    </message>
    <message>
        <source>Missing: the nested prefab %1 is not in a Unity project round this file</source>
        <translation>缺失：嵌套预制件 %1 不在此文件所属的 Unity 项目中</translation>
    </message>
    <message>
        <source>Left out: %1 is nested here, but is not a prefab</source>
        <translation>已略去：%1 嵌套于此，但不是预制件</translation>
    </message>
    <message>
        <source>the prefab %1 contains itself</source>
        <translation>预制件 %1 包含其自身</translation>
    </message>
    <message>
        <source>its prefabs are nested more than %1 deep</source>
        <translation>预制件嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>rotates, because a script turns it though its rigid body&apos;s rotation is frozen; for a side view, set its Facing to upright</source>
        <translation>会旋转，因为虽然其刚体的旋转已冻结，仍有脚本转动它；若要侧视，请将“朝向方式”设为直立</translation>
    </message>
    <message>
        <source>is seen from the side, because its rigid body&apos;s rotation is frozen; its Facing is flip, with +x as its front</source>
        <translation>为侧视，因为其刚体的旋转已冻结；其“朝向方式”为翻转，以 +x 为前方</translation>
    </message>
    <message>
        <source>is seen from the side, because its rigid body&apos;s rotation is frozen; its Facing is upright</source>
        <translation>为侧视，因为其刚体的旋转已冻结；其“朝向方式”为直立</translation>
    </message>
    <message>
        <source>eases toward its heading, though its script turns at a steady speed; its Turn rate may need to be lower</source>
        <translation>会缓动转向，但其脚本以匀速转向；可能需要调低“转向速率”</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the asset itself; run `git lfs pull`</source>
        <translation>这是 Git LFS 指针，不是资源本身；请运行 `git lfs pull`</translation>
    </message>
    <message>
        <source>Unity makes a sprite of each of its layers; open the file itself to rig it</source>
        <translation>Unity 将它的每个图层各做成一个精灵；请直接打开该文件来绑定</translation>
    </message>
    <message>
        <source>there is not enough memory for its picture</source>
        <translation>内存不足，无法处理其图片</translation>
    </message>
    <message>
        <source>it is one of Unity&apos;s own</source>
        <translation>它是 Unity 的内置资源</translation>
    </message>
    <message>
        <source>it uses a YAML alias, which Unity never writes</source>
        <translation>它使用了 YAML 别名，而 Unity 从不写入别名</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1: there is an unresolved merge conflict</source>
        <translation>第 %1 行：存在未解决的合并冲突</translation>
    </message>
    <message>
        <source>it has more than %1 objects</source>
        <translation>对象超过了 %1 个</translation>
    </message>
    <message>
        <source>this asset is binary-serialised. In Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text</source>
        <translation>此资源为二进制序列化。请在 Unity 中将 Project Settings &gt; Editor &gt; Asset Serialization 设为 Force Text</translation>
    </message>
    <message>
        <source>this is not a Unity prefab or scene: it has no objects headed &quot;--- !u!&quot;</source>
        <translation>这不是 Unity 预制件或场景：没有以 &quot;--- !u!&quot; 开头的对象</translation>
    </message>
    <message>
        <source>this folder cannot be made: %1</source>
        <translation>无法创建此文件夹：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>cannot be written: it is read-only</source>
        <translation>无法写入：它是只读的</translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation>无法写入：它不是普通文件</translation>
    </message>
    <message>
        <source>the export would replace the project or one of its source pictures</source>
        <translation>导出会覆盖项目或其源图片</translation>
    </message>
    <message>
        <source>Git LFS pointer, which `git lfs pull` replaces with the real file</source>
        <translation>Git LFS 指针（`git lfs pull` 会将其换成真正的文件）</translation>
    </message>
    <message>
        <source>Aseprite sprite</source>
        <translation>Aseprite 精灵</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>its type is %1, and a picture must be a PNG, JPEG, WebP, GIF, BMP, TIFF, TGA or SVG, or a PSD, OpenRaster or Aseprite file</source>
        <translation>它的类型是 %1，而图片必须是 PNG、JPEG、WebP、GIF、BMP、TIFF、TGA 或 SVG，或者 PSD、OpenRaster 或 Aseprite 文件</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1: the field %2 is there twice</source>
        <translation>%1：字段 %2 出现了两次</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the project itself; run `git lfs pull`</source>
        <translation>这是 Git LFS 指针，不是项目本身；请运行 `git lfs pull`</translation>
    </message>
    <message>
        <source>%1: there is an unresolved merge conflict</source>
        <translation>%1：存在未解决的合并冲突</translation>
    </message>
    <message>
        <source>%1: not valid JSON (%2)</source>
        <translation>%1：不是有效的 JSON（%2）</translation>
    </message>
    <message>
        <source>this field is missing</source>
        <translation>缺少此字段</translation>
    </message>
    <message>
        <source>this must be %1</source>
        <translation>此处必须是%1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>unknown property %1</source>
        <translation>未知属性 %1</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>this must be a whole number</source>
        <translation>此处必须是整数</translation>
    </message>
    <message>
        <source>this must be an array of %1 numbers</source>
        <translation>此处必须是含 %1 个数字的数组</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 不是以下之一：%2</translation>
    </message>
    <message>
        <source>another Tendril is still changing it</source>
        <translation>另一个 Tendril 仍在修改它</translation>
    </message>
    <message>
        <source>it needs from %1 to %2 points</source>
        <translation>需要 %1 到 %2 个点</translation>
    </message>
    <message>
        <source>there may be %1 of these at most</source>
        <translation>最多只能有 %1 个</translation>
    </message>
    <message>
        <source>a skin needs an image</source>
        <translation>蒙皮需要一张图片</translation>
    </message>
    <message>
        <source>%1 is not the index of one of the skin&apos;s %2 vertices</source>
        <translation>%1 不是该蒙皮 %2 个顶点中任何一个的索引</translation>
    </message>
    <message>
        <source>another layer has this key</source>
        <translation>另一个图层已使用此键</translation>
    </message>
    <message>
        <source>its layers have more than the limit of %1 megapixels in all</source>
        <translation>它的图层总计超过了 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>调色板中没有颜色</translation>
    </message>
    <message>
        <source>it has more than %1 colours, which is too many for a palette</source>
        <translation>它有超过 %1 种颜色，作为调色板太多了</translation>
    </message>
    <message>
        <source>line %1 is not a colour such as %2</source>
        <translation>第 %1 行不是形如 %2 的颜色</translation>
    </message>
    <message>
        <source>there are two columns called %1</source>
        <translation>有两列都叫 %1</translation>
    </message>
    <message>
        <source>there are no rows below the header</source>
        <translation>表头下面没有数据行</translation>
    </message>
    <message>
        <source>%1 could be a decimal or have a thousands separator, since other numbers here use the other mark; write them all one way</source>
        <translation>%1 可能是小数，也可能带千位分隔符，因为其他数字使用了另一种符号；请统一写法</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>缺少数值</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数字</translation>
    </message>
    <message>
        <source>the unit %1 is not s, ms or min</source>
        <translation>单位 %1 不是 s、ms 或 min</translation>
    </message>
    <message>
        <source>%1 is not 0 or 1</source>
        <translation>%1 不是 0 或 1</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>%1 列：%2</translation>
    </message>
    <message>
        <source>there are more values than the header has columns</source>
        <translation>数值个数多于表头的列数</translation>
    </message>
    <message>
        <source>the time goes backward</source>
        <translation>时间倒退了</translation>
    </message>
    <message>
        <source>the path is longer than the limit of 4 hours; times are in seconds, unless the header says (ms)</source>
        <translation>路径超过了 4 小时的上限；除非表头注明 (ms)，时间以秒计</translation>
    </message>
    <message>
        <source>its %1 lines would take a project past the limit of %2 MB; use fewer rows or fewer digits</source>
        <translation>它的 %1 行会使项目超过 %2 MB 的上限；请减少行数或位数</translation>
    </message>
    <message>
        <source>there is no header line with the columns time (or frame), x and y</source>
        <translation>找不到含 time（或 frame）、x、y 列的表头</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own file; save it as CSV</source>
        <translation>这是电子表格的专有文件；请另存为 CSV</translation>
    </message>
    <message>
        <source>its type is %1, so it is not a path file</source>
        <translation>它的类型是 %1，不是路径文件</translation>
    </message>
    <message>
        <source>it counts frames, so their rate must be given, with --fps</source>
        <translation>它按帧计数，必须用 --fps 指定帧率</translation>
    </message>
    <message>
        <source>there is no preset %1; there are %2</source>
        <translation>没有预设 %1；可用的有 %2</translation>
    </message>
    <message>
        <source>a preset needs a name of its own, and %1 is not one</source>
        <translation>预设需要独有的名称，%1 不可用</translation>
    </message>
    <message>
        <source>its time must come after the one before it</source>
        <translation>其时间必须晚于前一个</translation>
    </message>
    <message>
        <source>a recording needs at least one sample</source>
        <translation>录制至少需要一个采样</translation>
    </message>
    <message>
        <source>a route needs at least two waypoints, none before time 0</source>
        <translation>路线至少需要两个路点，且都不能早于时间 0</translation>
    </message>
    <message>
        <source>a handle&apos;s time must be from 0 to 1</source>
        <translation>控制柄的时间必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>its object is missing, or has no property %1 that can be keyed</source>
        <translation>其对象不存在，或没有可设关键帧的属性 %1</translation>
    </message>
    <message>
        <source>it needs at least one key</source>
        <translation>至少需要一个关键帧</translation>
    </message>
    <message>
        <source>a newer Tendril saved this, in format version %1; this one reads up to version %2</source>
        <translation>此文件由较新的 Tendril 以格式版本 %1 保存；本程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>its type is %1, so it is not a Tendril project</source>
        <translation>它的类型是 %1，不是 Tendril 项目</translation>
    </message>
    <message>
        <source>the project would be larger than the limit of %1 MB</source>
        <translation>项目将超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the save was cancelled</source>
        <translation>保存已取消</translation>
    </message>
    <message>
        <source>this is not valid base64</source>
        <translation>这不是有效的 base64</translation>
    </message>
    <message>
        <source>the project&apos;s pictures have more than %1 megapixels in all</source>
        <translation>项目的图片合计超过 %1 百万像素</translation>
    </message>
    <message>
        <source>the picture %1 is not among the file&apos;s images</source>
        <translation>图片 %1 不在文件的图像之中</translation>
    </message>
    <message>
        <source>the file is damaged: its canvas is %1 x %2 pixels</source>
        <translation>文件已损坏：它的画布为 %1 x %2 像素</translation>
    </message>
    <message>
        <source>it is %1 x %2 pixels, and a picture may have %3 on a side and %4 megapixels in all</source>
        <translation>它为 %1 x %2 像素，而图片边长最多 %3、总计最多 %4 百万像素</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is %2 x %3 pixels, and a layer may have %4 on a side and %5 megapixels in all</source>
        <translation>图层“%1”为 %2 x %3 像素，而图层每边最多 %4 像素，总计最多 %5 百万像素</translation>
    </message>
    <message>
        <source>its colour profile cannot be used, so its colours may be off; save it in sRGB</source>
        <translation>无法使用它的颜色配置文件，颜色可能有偏差；请以 sRGB 保存</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 layers</source>
        <translation>它的图层超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>its groups are nested deeper than the limit of %1</source>
        <translation>它的组嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>its layers do not add up to the merged picture in the file, so it may look different here</source>
        <translation>它的图层叠加后与文件中的合并图像不符，在此处的外观可能不同</translation>
    </message>
    <message>
        <source>what is painted on its layers spans more than the limit of %1 megapixels</source>
        <translation>各图层所画内容的范围总计超过了 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>it is not a PSD, OpenRaster or Aseprite file</source>
        <translation>它不是 PSD、OpenRaster 或 Aseprite 文件</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: %2</source>
        <translation>图层“%1”：%2</translation>
    </message>
    <message>
        <source>its first frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>it has several frames or pages, and only the first is drawn</source>
        <translation>它有多帧或多页，只绘制第一个</translation>
    </message>
    <message>
        <source>its blend mode is not known here, so it is drawn as a normal layer</source>
        <translation>不支持它的混合模式，因此按正常图层绘制</translation>
    </message>
    <message>
        <source>a tile set has more than the limit of %1 megapixels</source>
        <translation>某个图块集超过了 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>its tiles are in another file, so it is left out</source>
        <translation>它的图块在另一个文件中，已略去</translation>
    </message>
    <message>
        <source>its header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>the file is cut short, in %1</source>
        <translation>文件不完整，中断于%1</translation>
    </message>
    <message>
        <source>the file is damaged near byte %1, in %2</source>
        <translation>文件在第 %1 字节附近损坏，位于%2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>the file is damaged or cut short: its zip archive cannot be opened</source>
        <translation>文件已损坏或不完整：无法打开其 zip 压缩包</translation>
    </message>
    <message>
        <source>the file is damaged: %1 is missing from it, or cannot be unpacked</source>
        <translation>文件已损坏：其中缺少 %1，或无法解压</translation>
    </message>
    <message>
        <source>the file is damaged, in %1</source>
        <translation>文件已损坏，位于%1</translation>
    </message>
    <message>
        <source>its list of layers is larger than the limit of %1 MB</source>
        <translation>它的图层列表超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the file is damaged, in line %1 of its list of layers</source>
        <translation>文件已损坏，位于图层列表的第 %1 行</translation>
    </message>
    <message>
        <source>its merged picture</source>
        <translation>合并图像</translation>
    </message>
    <message>
        <source>it erases the layers under it, which is left out</source>
        <translation>它会擦除下方的图层，此效果已略去</translation>
    </message>
    <message>
        <source>it is an adjustment layer, which is left out</source>
        <translation>它是调整图层，已略去</translation>
    </message>
    <message>
        <source>it is not stored as a PNG, so it is left out</source>
        <translation>它不是以 PNG 存储的，已略去</translation>
    </message>
    <message>
        <source>its palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>its settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>its list of layers</source>
        <translation>图层列表</translation>
    </message>
    <message>
        <source>it has 32 bits a channel, so its layers may mix differently; save it with 8 or 16</source>
        <translation>它为每通道 32 位，图层的混合结果可能不同；请存为 8 位或 16 位</translation>
    </message>
    <message>
        <source>its colour mode is %1, which is not read; save it in RGB</source>
        <translation>它的颜色模式是 %1，无法读取；请存为 RGB</translation>
    </message>
    <message>
        <source>its colour mode is %1, so its colours are only roughly right; save it in RGB</source>
        <translation>它的颜色模式是 %1，颜色只是近似；请存为 RGB</translation>
    </message>
    <message>
        <source>the feather of its mask is left out</source>
        <translation>它的蒙版羽化已略去</translation>
    </message>
    <message>
        <source>it is a fill or a shape with no pixels in the file, so it is left out</source>
        <translation>它是文件中没有像素的填充或形状，已略去</translation>
    </message>
    <message>
        <source>its effects are left out</source>
        <translation>它的图层样式已略去</translation>
    </message>
    <message>
        <source>its vector mask is left out</source>
        <translation>它的矢量蒙版已略去</translation>
    </message>
    <message>
        <source>its advanced blending options are left out</source>
        <translation>它的高级混合选项已略去</translation>
    </message>
    <message>
        <source>%1 s to %2 s</source>
        <translation>%1 秒至 %2 秒</translation>
    </message>
    <message>
        <source>the range %1 is outside take %2, which runs from %3</source>
        <translation>范围 %1 超出了镜次 %2，该镜次为 %3</translation>
    </message>
    <message>
        <source>the range %1 is empty: its end must come after its start</source>
        <translation>范围 %1 为空：结束必须晚于开始</translation>
    </message>
    <message>
        <source>that is %1 frames, and an export may have %2</source>
        <translation>共有 %1 帧，而一次导出最多 %2 帧</translation>
    </message>
    <message>
        <source>%1 ends %2 units from its start and slides back to close the loop; Travel or In place keeps its path</source>
        <translation>%1 的终点距起点 %2 单位，会滑回以闭合循环；“行进”或“原地”可保留其路径</translation>
    </message>
    <message>
        <source>a throw is a one-shot: %1 jumps back at the loop&apos;s seam</source>
        <translation>投掷是一次性动作：%1 会在循环接缝处跳回</translation>
    </message>
    <message>
        <source>%1 jumps by %2 px after frame %3 of the loop</source>
        <translation>%1 在循环的第 %3 帧之后跳动了 %2 像素</translation>
    </message>
    <message>
        <source>%1 and %2 travel apart, and %3 ties them, so the loop cannot be smooth</source>
        <translation>%1 与 %2 的位移不同，而 %3 把它们连在一起，因此循环无法平滑</translation>
    </message>
    <message>
        <source>%1 is %2 units out of reach at %3 s, so it is eased to the tip</source>
        <translation>%1 在 %3 秒时超出可及范围 %2 单位，因此会被缓缓移向末端</translation>
    </message>
    <message>
        <source>%1 is left behind, and jumps back at the loop&apos;s seam; turn off its In exports to leave it out</source>
        <translation>%1 被留在原地，并在循环接缝处跳回；关闭它的“包含在导出中”即可将其排除</translation>
    </message>
    <message>
        <source>pulse</source>
        <translation>脉动</translation>
    </message>
    <message>
        <source>wiggle</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>flap</source>
        <translation>扑动</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>%1: the %2 is %3% faster so that it fits the loop</source>
        <translation>%1：为适应循环，%2加快了 %3%</translation>
    </message>
    <message>
        <source>%1: the %2 is %3% slower so that it fits the loop</source>
        <translation>%1：为适应循环，%2减慢了 %3%</translation>
    </message>
    <message>
        <source>sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>wind gust</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>%1 is a copy of %2, and all of its copies share their properties</source>
        <translation>%1 是 %2 的副本，所有副本共用属性</translation>
    </message>
    <message>
        <source>part of %1 named</source>
        <translation>%1 的部件</translation>
    </message>
    <message>
        <source>take</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>control</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>%1 names no property: write OBJECT.PROPERTY, as in Classic/Tentacle.points</source>
        <translation>%1 未指明属性：请写成 对象.属性，例如 Classic/Tentacle.points</translation>
    </message>
    <message>
        <source>%1 has no property %2; it has %3</source>
        <translation>%1 没有属性 %2；它有 %3</translation>
    </message>
    <message>
        <source>there is no %1 %2</source>
        <translation>没有%1 %2</translation>
    </message>
    <message>
        <source>%1; there are %2</source>
        <translation>%1；现有 %2</translation>
    </message>
    <message>
        <source>select a chain first</source>
        <translation>请先选择一条链</translation>
    </message>
    <message>
        <source>select a head or an attachment first</source>
        <translation>请先选择头部或附件</translation>
    </message>
    <message>
        <source>select what should follow first</source>
        <translation>请先选择要跟随的对象</translation>
    </message>
    <message>
        <source>a path&apos;s keys cannot pass each other or its start</source>
        <translation>路径的关键帧不能互相越过，也不能早于起点</translation>
    </message>
    <message>
        <source>one of the %1 has no name</source>
        <translation>有一个%1没有名称</translation>
    </message>
    <message>
        <source>the name %1 is too long</source>
        <translation>名称 %1 太长</translation>
    </message>
    <message>
        <source>the name %1 holds a control character</source>
        <translation>名称 %1 含有控制字符</translation>
    </message>
    <message>
        <source>two %1 are named %2</source>
        <translation>有两个%1都叫 %2</translation>
    </message>
    <message>
        <source>%1 needs an id of its own, above 1</source>
        <translation>%1 需要一个大于 1 的独有 id</translation>
    </message>
    <message>
        <source>%1: its copies take the project past %2 parts</source>
        <translation>%1：其副本使项目超过 %2 个部件</translation>
    </message>
    <message>
        <source>%1: its copies take the project past %2 points</source>
        <translation>%1：其副本使项目超过 %2 个点</translation>
    </message>
    <message>
        <source>%1/%2: its parent is missing, or is rooted on it</source>
        <translation>%1/%2：其父级不存在，或反过来依附于它</translation>
    </message>
    <message>
        <source>control %1: with each copy that they move, the controls take the project past %2 controlled points</source>
        <translation>控制器 %1：算上它们驱动的每个副本，控制器使项目的受控点超过 %2 个</translation>
    </message>
    <message>
        <source>%1/%2: its copies take the project past %3 painted vertices</source>
        <translation>%1/%2：它的副本使项目超过 %3 个绘制顶点</translation>
    </message>
    <message>
        <source>prop %1: its parent is missing</source>
        <translation>道具 %1：其父级不存在</translation>
    </message>
    <message>
        <source>control %1</source>
        <translation>控制器 %1</translation>
    </message>
    <message>
        <source>%1: what it moves is missing, or is the wrong kind of thing</source>
        <translation>%1：它要移动的对象不存在，或类型不对</translation>
    </message>
    <message>
        <source>%1: it can only take a circle or a capsule</source>
        <translation>%1：只能抓取圆形或胶囊</translation>
    </message>
    <message>
        <source>%1: its target is missing</source>
        <translation>%1：其目标不存在</translation>
    </message>
    <message>
        <source>%1: its two markers need different names</source>
        <translation>%1：两个标记需要不同的名称</translation>
    </message>
    <message>
        <source>creatures</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>controls</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>there are more than %1 %2</source>
        <translation>%2超过了 %1 个</translation>
    </message>
    <message>
        <source>%1 has more than %2 parts</source>
        <translation>%1 的部件超过了 %2 个</translation>
    </message>
    <message>
        <source>parts of %1</source>
        <translation>%1 的部件</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>镜次 %1</translation>
    </message>
    <message>
        <source>%1 would last more than 4 hours</source>
        <translation>%1 将超过 4 小时</translation>
    </message>
    <message>
        <source>%1: that trims more than its whole length</source>
        <translation>%1：修剪量超过了总长度</translation>
    </message>
    <message>
        <source>%1 starts from or ends in a take that is missing</source>
        <translation>%1 的起始或结束镜次不存在</translation>
    </message>
    <message>
        <source>%1 has a track with no creature or prop of its own</source>
        <translation>%1 有一条轨道没有对应的生物或道具</translation>
    </message>
    <message>
        <source>%1 has keys for an object that is missing</source>
        <translation>%1 含有已不存在的对象的关键帧</translation>
    </message>
    <message>
        <source>%1 has two rows of keys for %2</source>
        <translation>%1 的 %2 有两行关键帧</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>the pose %1 needs a short name of its own</source>
        <translation>姿势 %1 需要一个简短且不重复的名称</translation>
    </message>
    <message>
        <source>the export to %1 names a take that is missing</source>
        <translation>导出到 %1 的设置引用了不存在的镜次</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, GIF, BMP, TIFF, TGA or SVG picture, or it is damaged</source>
        <translation>它不是 PNG、JPEG、WebP、GIF、BMP、TIFF、TGA 或 SVG 图片，或已损坏</translation>
    </message>
    <message>
        <source>the %1 picture is damaged or cut short</source>
        <translation>%1 图片已损坏或不完整</translation>
    </message>
    <message>
        <source>the file is damaged, so part of the picture may be wrong</source>
        <translation>文件已损坏，图片的一部分可能不正确</translation>
    </message>
    <message>
        <source>the file is cut short, so the end of the picture is missing</source>
        <translation>文件不完整，图片的末尾缺失</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MB</source>
        <translation>解压后超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it is drawn without its %1; save it as a PNG to keep its look</source>
        <translation>绘制时略去了它的%1；另存为 PNG 可保留原貌</translation>
    </message>
    <message>
        <source>clip paths</source>
        <translation>剪切路径</translation>
    </message>
    <message>
        <source>masks</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>filters</source>
        <translation>滤镜</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>blend modes</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>paint order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>non-scaling strokes</source>
        <translation>不缩放的描边</translation>
    </message>
    <message>
        <source>path lengths</source>
        <translation>路径长度</translation>
    </message>
    <message>
        <source>transform origins</source>
        <translation>变换原点</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>text layout</source>
        <translation>文字排版</translation>
    </message>
    <message>
        <source>CSS variables and sums</source>
        <translation>CSS 变量和计算式</translation>
    </message>
    <message>
        <source>colours such as %1</source>
        <translation>%1 之类的颜色</translation>
    </message>
    <message>
        <source>exact opacity of rgba() colours</source>
        <translation>rgba() 颜色的精确不透明度</translation>
    </message>
    <message>
        <source>CSS at-rules, pseudo-classes and priorities</source>
        <translation>CSS 的 @ 规则、伪类和优先级</translation>
    </message>
    <message>
        <source>CSS transforms and geometry</source>
        <translation>CSS 变换和几何属性</translation>
    </message>
    <message>
        <source>a TGA picture must have 24 or 32 bits a pixel, stored from left to right</source>
        <translation>TGA 图片必须为每像素 24 或 32 位，且从左到右存储</translation>
    </message>
    <message>
        <source>the file is damaged or cut short at line %1, and the rest is not drawn</source>
        <translation>文件在第 %1 行损坏或被截断，其余部分未绘制</translation>
    </message>
    <message>
        <source>patterns and other missing paints</source>
        <translation>图案及其他缺失的填充</translation>
    </message>
    <message>
        <source>links to missing elements</source>
        <translation>指向缺失元素的链接</translation>
    </message>
    <message>
        <source>clipping of symbols</source>
        <translation>符号的裁剪</translation>
    </message>
    <message>
        <source>links to other files</source>
        <translation>指向其他文件的链接</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 元素</translation>
    </message>
    <message>
        <source>exact opacity of groups and outlined shapes</source>
        <translation>组和带描边形状的精确不透明度</translation>
    </message>
    <message>
        <source>lengths in %1</source>
        <translation>以 %1 为单位的长度</translation>
    </message>
    <message>
        <source>scaling of symbols</source>
        <translation>符号的缩放</translation>
    </message>
    <message>
        <source>placing of nested svg elements</source>
        <translation>嵌套 svg 元素的定位</translation>
    </message>
    <message>
        <source>style sheets that override attributes</source>
        <translation>覆盖属性的样式表</translation>
    </message>
    <message>
        <source>embedded pictures that cannot be read</source>
        <translation>无法读取的内嵌图片</translation>
    </message>
    <message>
        <source>cropping and alignment of embedded pictures</source>
        <translation>内嵌图片的裁剪和对齐</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>positions must rise from 0 to 1, and %1 does not</source>
        <translation>位置必须从 0 递增到 1，而 %1 不符合</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3</source>
        <translation>%1 超出范围：必须在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>it is a value of another type</source>
        <translation>值的类型不对</translation>
    </message>
    <message>
        <source>that would be a cycle: %1</source>
        <translation>这会形成循环依赖：%1</translation>
    </message>
    <message>
        <source>%1, which</source>
        <translation>%1，而它</translation>
    </message>
    <message>
        <source>%1 is carried by %2</source>
        <translation>%1 依附于 %2</translation>
    </message>
    <message>
        <source>%1 answers (%2) to %3</source>
        <translation>%1（经 %2）取决于 %3</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是%2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a colour such as #ff8800 or #ff880080</source>
        <translation>形如 #ff8800 或 #ff880080 的颜色</translation>
    </message>
    <message>
        <source>a curve such as &quot;0:1 0.5:0.8 1:0&quot;</source>
        <translation>形如 &quot;0:1 0.5:0.8 1:0&quot; 的曲线</translation>
    </message>
    <message>
        <source>a gradient such as &quot;0:#ff8800 1:#ff880000&quot;</source>
        <translation>形如 &quot;0:#ff8800 1:#ff880000&quot; 的渐变</translation>
    </message>
    <message>
        <source>a polygon such as &quot;0.5:0 -0.5:0.5 -0.5:-0.5&quot;</source>
        <translation>形如 &quot;0.5:0 -0.5:0.5 -0.5:-0.5&quot; 的多边形</translation>
    </message>
    <message>
        <source>the picture is empty: all of it is clear</source>
        <translation>图片是空的：全部透明</translation>
    </message>
    <message>
        <source>the picture is all one colour, so there is nothing in it to bring to life</source>
        <translation>图片只有一种颜色，其中没有可以动起来的东西</translation>
    </message>
    <message>
        <source>No limbs were found in the picture, so it is a body that bobs.</source>
        <translation>图片中没有找到肢体，因此它是一个上下浮动的身体。</translation>
    </message>
    <message>
        <source>A picture can have %1 limbs, so the rest stay on its body.</source>
        <translation>一张图片最多可有 %1 条肢体，其余的留在身体上。</translation>
    </message>
    <message>
        <source>it was not made from a picture</source>
        <translation>它不是由图片生成的</translation>
    </message>
    <message>
        <source>Backdrop: clear</source>
        <translation>背景：透明</translation>
    </message>
    <message>
        <source>Backdrop: a plain colour, which is left out</source>
        <translation>背景：纯色，已去除</translation>
    </message>
    <message>
        <source>Backdrop: paper, which is left out around the drawing</source>
        <translation>背景：纸张，图画周围的部分已去除</translation>
    </message>
    <message>
        <source>Backdrop: none</source>
        <translation>背景：无</translation>
    </message>
    <message>
        <source>Backdrop: a layer, which is left out</source>
        <translation>背景：一个图层，已略去</translation>
    </message>
    <message>
        <source>Pixel art: its pixels stay sharp</source>
        <translation>像素画：像素保持清晰</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>类型：%1</translation>
    </message>
    <message>
        <source>Kind: %1 (guessed)</source>
        <translation>类型：%1（推测）</translation>
    </message>
    <message>
        <source>Front: %1 degrees from the right</source>
        <translation>朝向：自右方起 %1 度</translation>
    </message>
    <message>
        <source>Front: %1 degrees from the right (guessed)</source>
        <translation>朝向：自右方起 %1 度（推测）</translation>
    </message>
    <message>
        <source>Limbs: %1</source>
        <translation>肢体：%1</translation>
    </message>
    <message>
        <source>%1: from pixel %2, %3 to %4, %5</source>
        <translation>%1：从像素 %2, %3 到 %4, %5</translation>
    </message>
    <message>
        <source>Layer %1: Merged into %2</source>
        <translation>图层 %1：已合并到 %2</translation>
    </message>
    <message>
        <source>Layer %1: %2</source>
        <translation>图层 %1：%2</translation>
    </message>
    <message>
        <source>Swimmer</source>
        <translation>游泳生物</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>蛇形生物</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>行走生物</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Several limbs</source>
        <translation>多条肢体</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Hidden layers are left out: %1.</source>
        <translation>隐藏的图层已略去：%1。</translation>
    </message>
    <message>
        <source>it has no visible layer or group named %1</source>
        <translation>它没有名为 %1 的可见图层或组</translation>
    </message>
    <message>
        <source>The blend mode of the layer &quot;%1&quot; cannot act between parts, so it is painted onto each.</source>
        <translation>图层“%1”的混合模式无法在部件之间生效，因此分别画到了各个部件上。</translation>
    </message>
    <message>
        <source>The blend mode of the layer &quot;%1&quot; cannot act between parts, so it is drawn as a normal layer.</source>
        <translation>图层“%1”的混合模式无法在部件之间生效，因此按正常图层绘制。</translation>
    </message>
    <message>
        <source>A creature can have %1 layers as parts, so the smallest are merged.</source>
        <translation>一个生物最多可有 %1 个图层作为部件，因此最小的图层已被合并。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is an opaque backdrop, so it is left out.</source>
        <translation>图层“%1”是不透明的背景，已略去。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is behind the backdrop, so it is left out.</source>
        <translation>图层“%1”位于背景之后，已略去。</translation>
    </message>
    <message>
        <source>no layer is left that has anything painted on it</source>
        <translation>已没有任何画有内容的图层</translation>
    </message>
    <message>
        <source>its layers would make more than %1 parts: merge or hide some</source>
        <translation>它的图层会生成超过 %1 个部件：请合并或隐藏一些</translation>
    </message>
    <message>
        <source>The pictures differ in size, so they were put around the thickest. Drag each to its place with the Edit tool.</source>
        <translation>这些图片大小不一，已摆放在最粗的一张周围。请用编辑工具将它们拖到各自的位置。</translation>
    </message>
    <message>
        <source>Nothing stands out in the picture &quot;%1&quot;, so it is left out.</source>
        <translation>图片“%1”中没有可辨认的主体，已略去。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has been removed or hidden, but its part is kept. To delete that, skip it in the Repair tool&apos;s list of layers.</source>
        <translation>图层“%1”已被移除或隐藏，但其部件仍保留。如需删除，请在修正工具的图层列表中跳过它。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has been removed or hidden. It had no part of its own.</source>
        <translation>图层“%1”已被移除或隐藏。它没有自己的部件。</translation>
    </message>
    <message>
        <source>The file has no layers in front of its backdrop any more, so it is cut as a flat picture.</source>
        <translation>文件的背景前已没有图层，因此按单层图片切分。</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source>the stroke is not over the picture</source>
        <translation>这条线不在图片上</translation>
    </message>
    <message>
        <source>%1 has no length to carry a picture</source>
        <translation>%1 没有长度，无法承载图片</translation>
    </message>
    <message>
        <source>a picture can have %1 limbs at most</source>
        <translation>一张图片最多可有 %1 条肢体</translation>
    </message>
    <message>
        <source>no tip stands out there: trace a limb that lies over the body</source>
        <translation>那里没有突出的末端：盖在身体上的肢体请用描摹</translation>
    </message>
    <message>
        <source>there is no limb there</source>
        <translation>那里没有肢体</translation>
    </message>
    <message numerus="yes">
        <source>%n chains</source>
        <translation>
            <numerusform>%n 条链</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachments</source>
        <translation>
            <numerusform>%n 个附件</numerusform>
        </translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Live on the web (a folder)</source>
        <translation>网页实时运行（文件夹）</translation>
    </message>
    <message>
        <source>Live in Godot 4 (a folder)</source>
        <translation>Godot 4 实时运行（文件夹）</translation>
    </message>
    <message>
        <source>Live in Unity (a package)</source>
        <translation>Unity 实时运行（包）</translation>
    </message>
    <message>
        <source>A web page or game, live</source>
        <translation>网页或网页游戏（实时）</translation>
    </message>
    <message>
        <source>Godot 4, live</source>
        <translation>Godot 4（实时）</translation>
    </message>
    <message>
        <source>Unity, live</source>
        <translation>Unity（实时）</translation>
    </message>
    <message>
        <source>%1 is left out, because it has not been built: run ./dev engines</source>
        <translation>%1 尚未构建，已略去：请运行 ./dev engines</translation>
    </message>
    <message>
        <source>the %1 format needs this library: run ./dev engines to build it</source>
        <translation>%1 格式需要此库：请运行 ./dev engines 来构建</translation>
    </message>
    <message>
        <source>live, the tiles of %1 stretch with it</source>
        <translation>实时运行时，%1 的平铺图案会随之拉伸</translation>
    </message>
    <message>
        <source>live, the tint of %1 darkens its outline too</source>
        <translation>实时运行时，%1 的着色也会使其描边变暗</translation>
    </message>
    <message>
        <source>live, the outline that %1 shares does not follow the keys of its draw order</source>
        <translation>实时运行时，%1 共用的描边不会跟随其绘制顺序的关键帧</translation>
    </message>
    <message>
        <source>the takes of %1 are too long to play live; export fewer, or trim them</source>
        <translation>%1 的镜次太长，无法实时播放；请少导出几个，或加以裁剪</translation>
    </message>
    <message>
        <source>the project has no creature that is shown</source>
        <translation>项目中没有显示的生物</translation>
    </message>
    <message>
        <source>%1 is locked to a rig of its own, but plays live on the project&apos;s</source>
        <translation>%1 已锁定到自己的绑定，但实时播放时使用项目的绑定</translation>
    </message>
    <message>
        <source>%1: a live creature cannot animate %2.%3, so its keys are left out</source>
        <translation>%1：实时生物无法为 %2.%3 制作动画，已略去其关键帧</translation>
    </message>
    <message>
        <source>%1 cannot share the outline of %2 while keys take it past a part that it shares with</source>
        <translation>当关键帧使 %2 越过与之共用描边的部件时，%1 无法共用其描边</translation>
    </message>
    <message>
        <source>the folder has another index.html, so the page is %1</source>
        <translation>文件夹中已有另一个 index.html，因此页面为 %1</translation>
    </message>
    <message>
        <source>%1 is not the name of a file in this folder</source>
        <translation>%1 不是此文件夹中的文件名</translation>
    </message>
    <message>
        <source>a newer Tendril wrote it</source>
        <translation>它由更新版本的 Tendril 写入</translation>
    </message>
    <message>
        <source>this record of an earlier export cannot be read (%1); mend or delete it</source>
        <translation>无法读取这份先前导出的记录（%1）；请修复或删除它</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 以及另外 %2 个</translation>
    </message>
    <message>
        <source>the files of the old name are removed, and a game may still use them: %1</source>
        <translation>旧名称的文件已移除，而游戏可能仍在使用它们：%1</translation>
    </message>
    <message>
        <source>these files of the old name stay, because they were edited, but what they refer to has gone: %1</source>
        <translation>这些旧名称的文件因被编辑过而保留，但它们引用的内容已不存在：%1</translation>
    </message>
    <message>
        <source>a game may still play these takes, which have gone from the export: %1</source>
        <translation>这些镜次已不在导出中，而游戏可能仍会播放它们：%1</translation>
    </message>
    <message>
        <source>a game may still name these parts, which have gone from the export: %1</source>
        <translation>这些部件已不在导出中，而游戏可能仍会引用它们：%1</translation>
    </message>
    <message>
        <source>a game may still wait for these markers, which have gone from the export: %1</source>
        <translation>这些标记已不在导出中，而游戏可能仍在等待它们：%1</translation>
    </message>
    <message>
        <source>the export would replace this file, which it did not write; move the file, or export to another folder</source>
        <translation>导出会替换此文件，但它并非由导出写入；请移走该文件，或导出到其他文件夹</translation>
    </message>
    <message>
        <source>%1 keeps your edits, since this export has nothing new for it</source>
        <translation>%1 保留了你的修改，因为本次导出对它没有新内容</translation>
    </message>
    <message>
        <source>this file has been edited since it was exported, and the export would replace it; rename or delete it first</source>
        <translation>此文件在导出后被编辑过，而导出会替换它；请先重命名或删除它</translation>
    </message>
    <message>
        <source>the sprites are drawn at %1 pixels a unit, so that they fit their pages and %2 MiB of texture; for more detail, export fewer frames, or give a size or a scale</source>
        <translation>精灵按每单位 %1 像素绘制，以便放入页面和 %2 MiB 纹理；如需更多细节，请减少导出的帧数，或指定尺寸或比例</translation>
    </message>
    <message>
        <source>%1 cannot switch between a painted picture and none, so %2 keeps its first look</source>
        <translation>%1 无法在绘制的图片与无图片之间切换，因此 %2 保持最初的外观</translation>
    </message>
    <message>
        <source>it is not a .gpl, a .hex, a JASC .pal or a picture: line %1 is not a colour such as %2</source>
        <translation>它不是 .gpl、.hex、JASC .pal 或图片：第 %1 行不是形如 %2 的颜色</translation>
    </message>
    <message>
        <source>%1/%2 is no longer found in its picture, but has edits, so it keeps its last paint until it is painted again or deleted</source>
        <translation>在图片中已找不到 %1/%2，但它有修改，因此会保留上次的画面，直到重新画上或被删除</translation>
    </message>
    <message>
        <source>the file is cut short or damaged</source>
        <translation>文件不完整或已损坏</translation>
    </message>
    <message>
        <source>%1; the project&apos;s own copy is used</source>
        <translation>%1；将使用项目自带的副本</translation>
    </message>
    <message>
        <source>has its front at +x, though its chains do not trail behind that; if it travels the wrong way round, set its Turn to %1</source>
        <translation>的前方为 +x，但它的链并未拖在其后；若行进方向不对，请把它的“转动”设为 %1</translation>
    </message>
    <message>
        <source>has its front at +x, though its script has `%1`; if it travels the wrong way round, set its Turn</source>
        <translation>的前方为 +x，但它的脚本中有 `%1`；若行进方向不对，请设置它的“转动”</translation>
    </message>
    <message>
        <source>only a number or a pose can shake</source>
        <translation>只有数值或姿势可以抖动</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>Gait from the side</source>
        <translation>侧视步态</translation>
    </message>
    <message>
        <source>Elbow and severing</source>
        <translation>肘部与切断</translation>
    </message>
    <message>
        <source>Beats as a whole from the shoulder, with a quick downstroke and a lagging tip</source>
        <translation>以肩部为轴整体扇动，下拍迅速，翼尖滞后</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Is rigid, whatever the body does</source>
        <translation>无论身体如何运动都保持刚性</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Two straight bones, with an elbow</source>
        <translation>两根直骨，中间有肘</translation>
    </message>
    <message>
        <source>cape</source>
        <translation>披风</translation>
    </message>
    <message>
        <source>%1 cannot tear a part in two, so a thread may join %2/%3 to its severed piece</source>
        <translation>%1 无法把部件一分为二，因此 %2/%3 与其断块之间可能连着细线</translation>
    </message>
    <message>
        <source>%1 cannot slant a figure, so those of %2 that are tilted look a little different as it squashes or turns</source>
        <translation>%1 无法斜切图形，因此 %2 中倾斜的图形在挤压或转身时会略有不同</translation>
    </message>
    <message>
        <source>%1 cannot hide what is below %2: mask it in the engine</source>
        <translation>%1 无法隐藏 %2 以下的内容：请在引擎中使用遮罩</translation>
    </message>
    <message>
        <source>%1 has no figure of its own to bend. Pose its spine instead</source>
        <translation>%1 没有可弯曲的自身图形。请改为摆放其脊柱</translation>
    </message>
    <message>
        <source>%1 is cut from a picture, so its torso bends only where that was traced as a chain</source>
        <translation>%1 由图片切出，只有描为链条的躯干才能弯曲</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>another limb has this key</source>
        <translation>另一条肢体已使用此编号</translation>
    </message>
    <message>
        <source>Backdrop: a scene, which is left out round the lasso</source>
        <translation>背景：场景，套索以外的部分已去除</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>所在侧</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>View: %1</source>
        <translation>视角：%1</translation>
    </message>
    <message>
        <source>View: %1 (guessed)</source>
        <translation>视角：%1（推测）</translation>
    </message>
    <message>
        <source>Plant or tentacle</source>
        <translation>植物或触手</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>四足</translation>
    </message>
    <message>
        <source>Biped</source>
        <translation>双足</translation>
    </message>
    <message>
        <source>Crawler</source>
        <translation>爬虫</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>The layers lie apart, so they were put around the thickest. Drag each to its place with the Edit tool.</source>
        <translation>各图层彼此分开，因此已摆放在最粗的图层周围。请用编辑工具把它们拖到各自的位置。</translation>
    </message>
    <message>
        <source>that limb would be too short, or not over the creature</source>
        <translation>这条肢体会太短，或不在生物上</translation>
    </message>
    <message>
        <source>the body cannot be removed: drag its pins, or draw another</source>
        <translation>身体不能移除：请拖动它的图钉，或另画一条</translation>
    </message>
    <message>
        <source>its layers say whose each pixel is, so change those in the paint program</source>
        <translation>像素的归属由图层决定，请在绘画软件中修改图层</translation>
    </message>
    <message>
        <source>The picture has no clear or plain backdrop, so all of it is taken as the creature. Draw a lasso round the creature to leave the rest out.</source>
        <translation>图片没有透明或纯色背景，因此整张图都被当作生物。用套索圈出生物即可去除其余部分。</translation>
    </message>
    <message>
        <source>The picture is a strip of %1 frames, of which frame %2 is used.</source>
        <translation>这张图片是 %1 帧的序列图，使用的是第 %2 帧。</translation>
    </message>
    <message>
        <source>No limbs were found in the picture, so it is a body that hops.</source>
        <translation>图片中没有找到肢体，因此它是一个蹦跳的身体。</translation>
    </message>
    <message>
        <source>nothing would be left of the picture</source>
        <translation>图片将什么都不剩</translation>
    </message>
    <message>
        <source>a move needs a phase</source>
        <translation>招式至少需要一个阶段</translation>
    </message>
    <message>
        <source>a move that has a striker needs one phase whose marker is &quot;impact&quot;</source>
        <translation>有攻击部位的招式需要恰好一个标记为“impact”的阶段</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>招式</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>For the game</source>
        <translation>供游戏使用</translation>
    </message>
    <message>
        <source>take %1 has no creature</source>
        <translation>镜次 %1 没有生物</translation>
    </message>
    <message>
        <source>%1 strikes with a part that is missing</source>
        <translation>%1 用来攻击的部件不存在</translation>
    </message>
    <message>
        <source>it can no longer make the move %1</source>
        <translation>它已无法做出招式 %1</translation>
    </message>
    <message>
        <source>it has no takes</source>
        <translation>它没有镜次</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>climber</source>
        <translation>攀爬怪</translation>
    </message>
    <message>
        <source>gecko</source>
        <translation>壁虎</translation>
    </message>
    <message>
        <source>%1 has Tendril&apos;s scripts too, and Unity refuses two copies: move its creatures here, and delete it</source>
        <translation>%1 中也有 Tendril 的脚本，而 Unity 不允许两份：请把其中的生物移到这里，再删除它</translation>
    </message>
    <message>
        <source>the Unity project has Tendril&apos;s package here, and can have only one; export to this folder, or to one under Assets</source>
        <translation>此 Unity 项目的 Tendril 包在这里，且只能有一个；请导出到此文件夹，或 Assets 下的文件夹</translation>
    </message>
    <message>
        <source>the Unity project has another release of Tendril&apos;s package here; export to this folder first, which brings it up to date</source>
        <translation>此 Unity 项目在这里有另一版本的 Tendril 包；请先导出到此文件夹以更新它</translation>
    </message>
</context>
<context>
    <name>MoveLabels</name>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Heavy attack</source>
        <translation>重击</translation>
    </message>
    <message>
        <source>Roar</source>
        <translation>咆哮</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>眩晕</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>登场</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>转身</translation>
    </message>
    <message>
        <source>slam</source>
        <translation>猛砸</translation>
    </message>
    <message>
        <source>whip</source>
        <translation>鞭打</translation>
    </message>
    <message>
        <source>stab</source>
        <translation>突刺</translation>
    </message>
    <message>
        <source>bite</source>
        <translation>撕咬</translation>
    </message>
    <message>
        <source>strike</source>
        <translation>蛇击</translation>
    </message>
    <message>
        <source>pounce</source>
        <translation>猛扑</translation>
    </message>
    <message>
        <source>kick</source>
        <translation>踢击</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>俯冲</translation>
    </message>
    <message>
        <source>ram</source>
        <translation>冲撞</translation>
    </message>
    <message>
        <source>leap</source>
        <translation>跃起</translation>
    </message>
    <message>
        <source>collapse</source>
        <translation>倒地</translation>
    </message>
    <message>
        <source>slump</source>
        <translation>瘫软</translation>
    </message>
    <message>
        <source>melt</source>
        <translation>融化</translation>
    </message>
    <message>
        <source>wilt</source>
        <translation>枯萎</translation>
    </message>
    <message>
        <source>topple</source>
        <translation>翻倒</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Drawing a path</source>
        <translation>正在绘制路径</translation>
    </message>
</context>
<context>
    <name>Posing</name>
    <message>
        <source>Select a chain, or a creature that has some.</source>
        <translation>请选择一条链，或带有链的生物。</translation>
    </message>
    <message>
        <source>Poses are keyed in a take. Switch to Animate (K) first.</source>
        <translation>姿势关键帧属于镜次。请先切换到动画模式（K）。</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translation>设姿势关键帧</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>应用姿势</translation>
    </message>
    <message>
        <source>Back to Rest</source>
        <translation>回到静止形状</translation>
    </message>
    <message>
        <source>Let Go</source>
        <translation>放开</translation>
    </message>
    <message>
        <source>Smooth Shape</source>
        <translation>平滑形状</translation>
    </message>
    <message>
        <source>Mirror Pose</source>
        <translation>镜像姿势</translation>
    </message>
    <message>
        <source>Select something that has keys in this take.</source>
        <translation>请选择在此镜次中有关键帧的对象。</translation>
    </message>
</context>
<context>
    <name>PreviewTool</name>
    <message>
        <source>Previewing</source>
        <translation>预览中</translation>
    </message>
</context>
<context>
    <name>Properties</name>
    <message>
        <source>Step rate</source>
        <comment>stepRate</comment>
        <translation>步进率</translation>
    </message>
    <message>
        <source>Simulation steps a second. It changes how chains move; 50 matches Unity&apos;s FixedUpdate.</source>
        <comment>stepRate</comment>
        <translation>每秒的模拟步数。它会改变链的运动；50 对应 Unity 的 FixedUpdate。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <comment>frameRate</comment>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second on the timeline. Keys and the length of a loop snap to them.</source>
        <comment>frameRate</comment>
        <translation>时间轴上的每秒帧数。关键帧和循环长度会吸附到帧。</translation>
    </message>
    <message>
        <source>Wind</source>
        <comment>wind</comment>
        <translation>风</translation>
    </message>
    <message>
        <source>How hard it pushes spring chains.</source>
        <comment>wind</comment>
        <translation>推动弹簧链的力度。</translation>
    </message>
    <message>
        <source>Direction</source>
        <comment>windAngle</comment>
        <translation>方向</translation>
    </message>
    <message>
        <source>Where it blows to: 0 is right, 90 is up.</source>
        <comment>windAngle</comment>
        <translation>吹向何处：0 向右，90 向上。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <comment>gust</comment>
        <translation>阵风</translation>
    </message>
    <message>
        <source>How much its strength varies.</source>
        <comment>gust</comment>
        <translation>风力变化的幅度。</translation>
    </message>
    <message>
        <source>Gust rate</source>
        <comment>gustRate</comment>
        <translation>阵风频率</translation>
    </message>
    <message>
        <source>How often gusts come.</source>
        <comment>gustRate</comment>
        <translation>阵风出现的频繁程度。</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>name</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the command line and exports call it.</source>
        <comment>name</comment>
        <translation>它在命令行和导出中的名称。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <comment>hidden</comment>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Leaves it out of the viewport and of exports.</source>
        <comment>hidden</comment>
        <translation>不在视口和导出中显示。</translation>
    </message>
    <message>
        <source>Steering</source>
        <comment>steering</comment>
        <translation>操控</translation>
    </message>
    <message>
        <source>How you perform it: it chases the pointer, is driven by WASD or the arrows, or is dragged. A take keeps the one it was recorded with.</source>
        <comment>steering</comment>
        <translation>表演方式：追逐指针、用 WASD 或方向键驱动，或直接拖动。镜次会保留录制时的方式。</translation>
    </message>
    <message>
        <source>pointer</source>
        <comment>steering</comment>
        <translation>指针</translation>
    </message>
    <message>
        <source>keys</source>
        <comment>steering</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>direct</source>
        <comment>steering</comment>
        <translation>直接</translation>
    </message>
    <message>
        <source>Top speed</source>
        <comment>speed</comment>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>How fast it goes when steered and not running. A drawn path starts at this, and then keeps its own Path speed.</source>
        <comment>speed</comment>
        <translation>操控且不奔跑时的速度。新绘制的路径以此为初始速度，之后使用自己的“路径速度”。</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <comment>turnRate</comment>
        <translation>转向速率</translation>
    </message>
    <message>
        <source>How quickly it turns to face the pointer or a drawn path.</source>
        <comment>turnRate</comment>
        <translation>转向指针或所绘路径的快慢。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <comment>acceleration</comment>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How hard the keys push it.</source>
        <comment>acceleration</comment>
        <translation>按键推动它的力度。</translation>
    </message>
    <message>
        <source>Drag</source>
        <comment>drag</comment>
        <translation>阻力</translation>
    </message>
    <message>
        <source>How quickly it slows down.</source>
        <comment>drag</comment>
        <translation>减速的快慢。</translation>
    </message>
    <message>
        <source>Run multiplier</source>
        <comment>runMultiplier</comment>
        <translation>奔跑倍数</translation>
    </message>
    <message>
        <source>Multiplies Speed while Shift is held.</source>
        <comment>runMultiplier</comment>
        <translation>按住 Shift 时速度的倍数。</translation>
    </message>
    <message>
        <source>Facing</source>
        <comment>facing</comment>
        <translation>朝向方式</translation>
    </message>
    <message>
        <source>Seen from above, it rotates. Seen from the side, it stays upright, leans into its travel, or flips left and right.</source>
        <comment>facing</comment>
        <translation>俯视时它会旋转。侧视时它可保持直立、向行进方向倾斜，或左右翻转。</translation>
    </message>
    <message>
        <source>rotate</source>
        <comment>facing</comment>
        <translation>旋转</translation>
    </message>
    <message>
        <source>upright</source>
        <comment>facing</comment>
        <translation>直立</translation>
    </message>
    <message>
        <source>lean</source>
        <comment>facing</comment>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>flip</source>
        <comment>facing</comment>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turn time</source>
        <comment>turnTime</comment>
        <translation>转身时间</translation>
    </message>
    <message>
        <source>instant</source>
        <comment>turnTime</comment>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Seen from</source>
        <comment>legView</comment>
        <translation>视角</translation>
    </message>
    <message>
        <source>above</source>
        <comment>legView</comment>
        <translation>俯视</translation>
    </message>
    <message>
        <source>side</source>
        <comment>legView</comment>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Gait</source>
        <comment>gait</comment>
        <translation>步态</translation>
    </message>
    <message>
        <source>walk</source>
        <comment>gait</comment>
        <translation>慢步</translation>
    </message>
    <message>
        <source>trot</source>
        <comment>gait</comment>
        <translation>快步</translation>
    </message>
    <message>
        <source>tripod</source>
        <comment>gait</comment>
        <translation>三角</translation>
    </message>
    <message>
        <source>wave</source>
        <comment>gait</comment>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Stride</source>
        <comment>stride</comment>
        <translation>步幅</translation>
    </message>
    <message>
        <source>Cycle</source>
        <comment>cycle</comment>
        <translation>周期</translation>
    </message>
    <message>
        <source>How long one cycle of the legs takes at full speed. Changing it changes the stride.</source>
        <comment>cycle</comment>
        <translation>全速时腿的一个周期所用的时间。更改它会改变步幅。</translation>
    </message>
    <message>
        <source>Stance</source>
        <comment>stanceShare</comment>
        <translation>支撑比</translation>
    </message>
    <message>
        <source>The share of the cycle that a foot spends on the ground.</source>
        <comment>stanceShare</comment>
        <translation>一个周期中脚着地的比例。</translation>
    </message>
    <message>
        <source>Step height</source>
        <comment>stepHeight</comment>
        <translation>抬脚高度</translation>
    </message>
    <message>
        <source>How high a foot lifts. From above, it is drawn in toward the hip.</source>
        <comment>stepHeight</comment>
        <translation>脚抬起的高度。俯视时表现为向髋部收拢。</translation>
    </message>
    <message>
        <source>Spine sway</source>
        <comment>spineSway</comment>
        <translation>脊柱摆动</translation>
    </message>
    <message>
        <source>How far the body weaves with the steps; from the side, how far it bobs.</source>
        <comment>spineSway</comment>
        <translation>身体随步伐扭动的幅度；侧视时为上下起伏的幅度。</translation>
    </message>
    <message>
        <source>Stands at</source>
        <comment>standHeight</comment>
        <translation>站立高度</translation>
    </message>
    <message>
        <source>Holds the head this high above the floor; 0 leaves it to the path.</source>
        <comment>standHeight</comment>
        <translation>使头部保持在地面以上的这一高度；0 表示由路径决定。</translation>
    </message>
    <message>
        <source>free</source>
        <comment>standHeight</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Pitch</source>
        <comment>pitch</comment>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>How much the body tilts with the ground under its hips.</source>
        <comment>pitch</comment>
        <translation>身体随髋部下方地面倾斜的程度。</translation>
    </message>
    <message>
        <source>Keep legs clear</source>
        <comment>keepLegsClear</comment>
        <translation>腿不交叉</translation>
    </message>
    <message>
        <source>A foot steps before its leg crosses the next, or its knee folds under the body.</source>
        <comment>keepLegsClear</comment>
        <translation>在腿与相邻的腿交叉或膝盖折到身体下方之前，脚会先迈步。</translation>
    </message>
    <message>
        <source>Plant toes</source>
        <comment>plantToes</comment>
        <translation>脚趾贴地</translation>
    </message>
    <message>
        <source>What is on the end of a leg turns only while the foot is lifted. From the side, it lies on the ground.</source>
        <comment>plantToes</comment>
        <translation>腿末端的部件只在抬脚时转动。侧视时，它平贴地面。</translation>
    </message>
    <message>
        <source>Gait running</source>
        <comment>runGait</comment>
        <translation>奔跑步态</translation>
    </message>
    <message>
        <source>The gait while Shift is held.</source>
        <comment>runGait</comment>
        <translation>按住 Shift 时的步态。</translation>
    </message>
    <message>
        <source>walk</source>
        <comment>runGait</comment>
        <translation>慢步</translation>
    </message>
    <message>
        <source>trot</source>
        <comment>runGait</comment>
        <translation>快步</translation>
    </message>
    <message>
        <source>tripod</source>
        <comment>runGait</comment>
        <translation>三角</translation>
    </message>
    <message>
        <source>wave</source>
        <comment>runGait</comment>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Stride running</source>
        <comment>runStride</comment>
        <translation>奔跑步幅</translation>
    </message>
    <message>
        <source>The stride while Shift is held.</source>
        <comment>runStride</comment>
        <translation>按住 Shift 时的步幅。</translation>
    </message>
    <message>
        <source>Cycle running</source>
        <comment>runCycle</comment>
        <translation>奔跑周期</translation>
    </message>
    <message>
        <source>The cycle while Shift is held. Changing it changes the running stride.</source>
        <comment>runCycle</comment>
        <translation>按住 Shift 时的周期。更改它会改变奔跑步幅。</translation>
    </message>
    <message>
        <source>Stance running</source>
        <comment>runStanceShare</comment>
        <translation>奔跑支撑比</translation>
    </message>
    <message>
        <source>The stance share while Shift is held.</source>
        <comment>runStanceShare</comment>
        <translation>按住 Shift 时的支撑比。</translation>
    </message>
    <message>
        <source>Shape</source>
        <comment>shape</comment>
        <translation>形状</translation>
    </message>
    <message>
        <source>Its outline, where it has no image.</source>
        <comment>shape</comment>
        <translation>没有图像时的轮廓。</translation>
    </message>
    <message>
        <source>ellipse</source>
        <comment>shape</comment>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>drop</source>
        <comment>shape</comment>
        <translation>水滴</translation>
    </message>
    <message>
        <source>bell</source>
        <comment>shape</comment>
        <translation>钟形</translation>
    </message>
    <message>
        <source>diamond</source>
        <comment>shape</comment>
        <translation>菱形</translation>
    </message>
    <message>
        <source>box</source>
        <comment>shape</comment>
        <translation>方形</translation>
    </message>
    <message>
        <source>polygon</source>
        <comment>shape</comment>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Corners</source>
        <comment>polygon</comment>
        <translation>角点</translation>
    </message>
    <message>
        <source>The polygon&apos;s corners as x:y, each from -0.5 to 0.5.</source>
        <comment>polygon</comment>
        <translation>多边形的角点，写作 x:y，各在 -0.5 到 0.5 之间。</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>length</comment>
        <translation>长度</translation>
    </message>
    <message>
        <source>Width</source>
        <comment>width</comment>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Pivot forward</source>
        <comment>pivotX</comment>
        <translation>轴心前后</translation>
    </message>
    <message>
        <source>The point it turns about: -0.5 is its back, 0.5 its front.</source>
        <comment>pivotX</comment>
        <translation>旋转所绕的点：-0.5 是后端，0.5 是前端。</translation>
    </message>
    <message>
        <source>Pivot sideways</source>
        <comment>pivotY</comment>
        <translation>轴心左右</translation>
    </message>
    <message>
        <source>The point it turns about: -0.5 is its right, 0.5 its left.</source>
        <comment>pivotY</comment>
        <translation>旋转所绕的点：-0.5 是右侧，0.5 是左侧。</translation>
    </message>
    <message>
        <source>Image</source>
        <comment>image</comment>
        <translation>图像</translation>
    </message>
    <message>
        <source>A picture, such as a PNG or SVG, drawn instead of the colours.</source>
        <comment>image</comment>
        <translation>PNG 或 SVG 等图片，用来代替颜色。</translation>
    </message>
    <message>
        <source>Image points</source>
        <comment>imageDirection</comment>
        <translation>图像指向</translation>
    </message>
    <message>
        <source>Where the tip of a chain, or the front of a figure, is in the picture. On a chain, auto takes the lighter end of its longer side.</source>
        <comment>imageDirection</comment>
        <translation>链的末端或形体的前端在图片中的方向。对于链，“自动”取长边上较细的一端。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>imageDirection</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>right</source>
        <comment>imageDirection</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>left</source>
        <comment>imageDirection</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>up</source>
        <comment>imageDirection</comment>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <comment>imageDirection</comment>
        <translation>下</translation>
    </message>
    <message>
        <source>Image filter</source>
        <comment>imageFilter</comment>
        <translation>图像过滤</translation>
    </message>
    <message>
        <source>Smooth blends the picture&apos;s pixels. Nearest keeps their edges hard, for pixel art.</source>
        <comment>imageFilter</comment>
        <translation>平滑会混合图片的像素；最近邻保持像素边缘锐利，适合像素画。</translation>
    </message>
    <message>
        <source>smooth</source>
        <comment>imageFilter</comment>
        <translation>平滑</translation>
    </message>
    <message>
        <source>nearest</source>
        <comment>imageFilter</comment>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Colour the image</source>
        <comment>gradientOnImage</comment>
        <translation>为图像着色</translation>
    </message>
    <message>
        <source>Multiplies the image by Colours.</source>
        <comment>gradientOnImage</comment>
        <translation>将图像与“配色”相乘。</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>gradient</comment>
        <translation>配色</translation>
    </message>
    <message>
        <source>Colour and opacity from root to tip, or from front to back.</source>
        <comment>gradient</comment>
        <translation>从根部到末端（或从前到后）的颜色和不透明度。</translation>
    </message>
    <message>
        <source>Shading</source>
        <comment>shading</comment>
        <translation>明暗</translation>
    </message>
    <message>
        <source>Lightens the middle and darkens the edges, so that it looks round.</source>
        <comment>shading</comment>
        <translation>提亮中间、压暗边缘，使其显得圆润。</translation>
    </message>
    <message>
        <source>Tint</source>
        <comment>tint</comment>
        <translation>着色</translation>
    </message>
    <message>
        <source>Multiplies the colours or the image.</source>
        <comment>tint</comment>
        <translation>与颜色或图像相乘。</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>outlineWidth</comment>
        <translation>描边</translation>
    </message>
    <message>
        <source>Thickness of the line round it; 0 for none.</source>
        <comment>outlineWidth</comment>
        <translation>轮廓线的粗细；0 表示没有。</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <comment>outlineColor</comment>
        <translation>描边颜色</translation>
    </message>
    <message>
        <source>Colour of the line round it.</source>
        <comment>outlineColor</comment>
        <translation>轮廓线的颜色。</translation>
    </message>
    <message>
        <source>Draw order</source>
        <comment>order</comment>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Within a creature, higher numbers are drawn in front.</source>
        <comment>order</comment>
        <translation>同一生物内，数值大的画在前面。</translation>
    </message>
    <message>
        <source>Eyes</source>
        <comment>eyes</comment>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>How many, side by side.</source>
        <comment>eyes</comment>
        <translation>并排的眼睛数量。</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>eyeSize</comment>
        <translation>大小</translation>
    </message>
    <message>
        <source>Diameter of an eye.</source>
        <comment>eyeSize</comment>
        <translation>眼睛的直径。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <comment>eyeSpacing</comment>
        <translation>间距</translation>
    </message>
    <message>
        <source>Distance from one eye&apos;s centre to the next.</source>
        <comment>eyeSpacing</comment>
        <translation>相邻两眼中心的距离。</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>eyeForward</comment>
        <translation>前后</translation>
    </message>
    <message>
        <source>How far the eyes are in front of the figure&apos;s centre.</source>
        <comment>eyeForward</comment>
        <translation>眼睛在形体中心前方多远。</translation>
    </message>
    <message>
        <source>Sideways</source>
        <comment>eyeSideways</comment>
        <translation>左右</translation>
    </message>
    <message>
        <source>How far the eyes are to the left of its centre.</source>
        <comment>eyeSideways</comment>
        <translation>眼睛在形体中心左侧多远。</translation>
    </message>
    <message>
        <source>Pupil</source>
        <comment>pupilSize</comment>
        <translation>瞳孔</translation>
    </message>
    <message>
        <source>The pupil&apos;s share of the eye.</source>
        <comment>pupilSize</comment>
        <translation>瞳孔占眼睛的比例。</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>eyesClosed</comment>
        <translation>闭合</translation>
    </message>
    <message>
        <source>How far the eyes are shut.</source>
        <comment>eyesClosed</comment>
        <translation>眼睛闭合的程度。</translation>
    </message>
    <message>
        <source>Blink every</source>
        <comment>blinkEvery</comment>
        <translation>眨眼间隔</translation>
    </message>
    <message>
        <source>The time between blinks. A loop fits a whole number of them.</source>
        <comment>blinkEvery</comment>
        <translation>两次眨眼之间的时间。循环中会取整数次。</translation>
    </message>
    <message>
        <source>never</source>
        <comment>blinkEvery</comment>
        <translation>从不</translation>
    </message>
    <message>
        <source>Eye colour</source>
        <comment>eyeColor</comment>
        <translation>眼睛颜色</translation>
    </message>
    <message>
        <source>Colour round the pupil.</source>
        <comment>eyeColor</comment>
        <translation>瞳孔周围的颜色。</translation>
    </message>
    <message>
        <source>Pupil colour</source>
        <comment>pupilColor</comment>
        <translation>瞳孔颜色</translation>
    </message>
    <message>
        <source>Colour of the pupil.</source>
        <comment>pupilColor</comment>
        <translation>瞳孔的颜色。</translation>
    </message>
    <message>
        <source>Pulse</source>
        <comment>pulse</comment>
        <translation>脉动</translation>
    </message>
    <message>
        <source>How far it squashes and stretches. Parts rooted on it move with it.</source>
        <comment>pulse</comment>
        <translation>挤压和拉伸的幅度。依附于它的部件会随之移动。</translation>
    </message>
    <message>
        <source>Pulse rate</source>
        <comment>pulseRate</comment>
        <translation>脉动频率</translation>
    </message>
    <message>
        <source>Pulses a second.</source>
        <comment>pulseRate</comment>
        <translation>每秒脉动次数。</translation>
    </message>
    <message>
        <source>Limp</source>
        <comment>limp</comment>
        <translation>瘫软</translation>
    </message>
    <message>
        <source>Relaxes all of it: its own motion fades, its eyes close, and it falls.</source>
        <comment>limp</comment>
        <translation>让全身放松：自身的运动消退，眼睛闭上，随后倒下。</translation>
    </message>
    <message>
        <source>Limp gravity</source>
        <comment>limpGravity</comment>
        <translation>瘫软重力</translation>
    </message>
    <message>
        <source>How hard it falls when limp; 0 where it is seen from above.</source>
        <comment>limpGravity</comment>
        <translation>瘫软时下落的力度；俯视时设为 0。</translation>
    </message>
    <message>
        <source>Hit</source>
        <comment>hit</comment>
        <translation>受击</translation>
    </message>
    <message>
        <source>Each key knocks the head away at this speed.</source>
        <comment>hit</comment>
        <translation>每个关键帧都以此速度把头部击退。</translation>
    </message>
    <message>
        <source>Hit toward</source>
        <comment>hitAngle</comment>
        <translation>击退方向</translation>
    </message>
    <message>
        <source>The way that a hit knocks it: 0 is right, 90 is up.</source>
        <comment>hitAngle</comment>
        <translation>受击后被击退的方向：0 为向右，90 为向上。</translation>
    </message>
    <message>
        <source>Flash</source>
        <comment>flash</comment>
        <translation>闪光</translation>
    </message>
    <message>
        <source>A colour over all of it, as strong as it is opaque.</source>
        <comment>flash</comment>
        <translation>覆盖全身的颜色，越不透明越强。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <comment>opacity</comment>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Fades all of it as one.</source>
        <comment>opacity</comment>
        <translation>让全身作为整体淡出。</translation>
    </message>
    <message>
        <source>Sway</source>
        <comment>sway</comment>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>How far the head weaves to each side of its path, as a snake&apos;s does.</source>
        <comment>sway</comment>
        <translation>头部像蛇一样向路径两侧摆动的距离。</translation>
    </message>
    <message>
        <source>Sway angle</source>
        <comment>swayAngle</comment>
        <translation>摇摆角度</translation>
    </message>
    <message>
        <source>How far the head turns as it weaves.</source>
        <comment>swayAngle</comment>
        <translation>头部摆动时转动的角度。</translation>
    </message>
    <message>
        <source>Sway rate</source>
        <comment>swayRate</comment>
        <translation>摇摆频率</translation>
    </message>
    <message>
        <source>Weaves a second.</source>
        <comment>swayRate</comment>
        <translation>每秒摆动次数。</translation>
    </message>
    <message>
        <source>Home x</source>
        <comment>x</comment>
        <translation>初始 x</translation>
    </message>
    <message>
        <source>Where it waits in a take that does not move it.</source>
        <comment>x</comment>
        <translation>在不移动它的镜次中，它停留的位置。</translation>
    </message>
    <message>
        <source>Home y</source>
        <comment>y</comment>
        <translation>初始 y</translation>
    </message>
    <message>
        <source>Where it waits in a take that does not move it.</source>
        <comment>y</comment>
        <translation>在不移动它的镜次中，它停留的位置。</translation>
    </message>
    <message>
        <source>Heading</source>
        <comment>heading</comment>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The way it faces at home, and when upright: 0 is right, 90 is up.</source>
        <comment>heading</comment>
        <translation>在初始位置及直立时的朝向：0 向右，90 向上。</translation>
    </message>
    <message>
        <source>Added to its path in every take. Key it to correct a recording.</source>
        <comment>shiftX</comment>
        <translation>在每个镜次中叠加到其路径上。设关键帧可修正录制。</translation>
    </message>
    <message>
        <source>Added to its path in every take. Key it to correct a recording.</source>
        <comment>shiftY</comment>
        <translation>在每个镜次中叠加到其路径上。设关键帧可修正录制。</translation>
    </message>
    <message>
        <source>Added to the way its head faces.</source>
        <comment>shiftAngle</comment>
        <translation>叠加到头部的朝向上。</translation>
    </message>
    <message>
        <source>Teleport beyond</source>
        <comment>teleportDistance</comment>
        <translation>瞬移阈值</translation>
    </message>
    <message>
        <source>A jump longer than this in one step carries the chains along instead of whipping them; 0 for never.</source>
        <comment>teleportDistance</comment>
        <translation>一步内的跳跃超过此距离时，链会被整体带走而不被甩动；0 表示从不。</translation>
    </message>
    <message>
        <source>never</source>
        <comment>teleportDistance</comment>
        <translation>从不</translation>
    </message>
    <message>
        <source>Strength at rest</source>
        <comment>restStrength</comment>
        <translation>静止时的强度</translation>
    </message>
    <message>
        <source>Scales its wiggle, wave, flap, pulse, sway and noise while the creature is still; full speed is 1.</source>
        <comment>restStrength</comment>
        <translation>生物静止时，摆动、波浪、扑动、脉动、摇摆和噪声的倍数；全速时为 1。</translation>
    </message>
    <message>
        <source>Tempo at rest</source>
        <comment>restTempo</comment>
        <translation>静止时的节奏</translation>
    </message>
    <message>
        <source>Scales their rates while the creature is still.</source>
        <comment>restTempo</comment>
        <translation>生物静止时，它们频率的倍数。</translation>
    </message>
    <message>
        <source>Strength running</source>
        <comment>runStrength</comment>
        <translation>奔跑时的强度</translation>
    </message>
    <message>
        <source>Scales their size while Shift is held.</source>
        <comment>runStrength</comment>
        <translation>按住 Shift 时，它们幅度的倍数。</translation>
    </message>
    <message>
        <source>Tempo running</source>
        <comment>runTempo</comment>
        <translation>奔跑时的节奏</translation>
    </message>
    <message>
        <source>Scales their rates while Shift is held.</source>
        <comment>runTempo</comment>
        <translation>按住 Shift 时，它们频率的倍数。</translation>
    </message>
    <message>
        <source>Motion</source>
        <comment>motion</comment>
        <translation>运动</translation>
    </message>
    <message>
        <source>trail</source>
        <comment>motion</comment>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>follow</source>
        <comment>motion</comment>
        <translation>跟随</translation>
    </message>
    <message>
        <source>spring</source>
        <comment>motion</comment>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>points</comment>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points make the chain, the root included.</source>
        <comment>points</comment>
        <translation>构成链的点数，包括根部。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <comment>spacing</comment>
        <translation>间距</translation>
    </message>
    <message>
        <source>Distance between neighbouring points at rest.</source>
        <comment>spacing</comment>
        <translation>静止时相邻两点的距离。</translation>
    </message>
    <message>
        <source>Angle</source>
        <comment>angle</comment>
        <translation>角度</translation>
    </message>
    <message>
        <source>Direction from its parent&apos;s heading: 0 is ahead, 180 is behind.</source>
        <comment>angle</comment>
        <translation>相对父级朝向的方向：0 向前，180 向后。</translation>
    </message>
    <message>
        <source>Curl</source>
        <comment>curl</comment>
        <translation>卷曲</translation>
    </message>
    <message>
        <source>How far the tip is turned at rest; the turn tightens toward the tip.</source>
        <comment>curl</comment>
        <translation>静止时末端转过的角度；越靠近末端卷得越紧。</translation>
    </message>
    <message>
        <source>Smooth time</source>
        <comment>smoothTime</comment>
        <translation>平滑时间</translation>
    </message>
    <message>
        <source>How long each point takes to catch up. More is lazier.</source>
        <comment>smoothTime</comment>
        <translation>每个点跟上所需的时间。越大越慵懒。</translation>
    </message>
    <message>
        <source>Trail speed</source>
        <comment>trailSpeed</comment>
        <translation>拖尾速度</translation>
    </message>
    <message>
        <source>Point i lags a further i ÷ this many seconds, so less gives a lazier tip; 0 turns that off.</source>
        <comment>trailSpeed</comment>
        <translation>第 i 个点再滞后 i ÷ 此值 秒，因此越小末端越慵懒；0 表示关闭。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <comment>stiffness</comment>
        <translation>刚度</translation>
    </message>
    <message>
        <source>How hard it returns to its rest shape.</source>
        <comment>stiffness</comment>
        <translation>回到静止形状的力度。</translation>
    </message>
    <message>
        <source>Damping</source>
        <comment>damping</comment>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>How quickly a swing dies away.</source>
        <comment>damping</comment>
        <translation>摇荡衰减的快慢。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>gravity</comment>
        <translation>重力</translation>
    </message>
    <message>
        <source>Pull downward; below 0 it floats up.</source>
        <comment>gravity</comment>
        <translation>向下的拉力；小于 0 则上浮。</translation>
    </message>
    <message>
        <source>Water drag</source>
        <comment>waterDrag</comment>
        <translation>水阻</translation>
    </message>
    <message>
        <source>Resistance to moving through the world, most of all sideways.</source>
        <comment>waterDrag</comment>
        <translation>在世界中移动的阻力，侧向最大。</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <comment>wiggleAngle</comment>
        <translation>摆动</translation>
    </message>
    <message>
        <source>How far the chain&apos;s direction swings to each side.</source>
        <comment>wiggleAngle</comment>
        <translation>链的方向向两侧摆动的角度。</translation>
    </message>
    <message>
        <source>Wiggle speed</source>
        <comment>wiggleSpeed</comment>
        <translation>摆动速度</translation>
    </message>
    <message>
        <source>6.28 is one swing a second.</source>
        <comment>wiggleSpeed</comment>
        <translation>6.28 为每秒摆动一次。</translation>
    </message>
    <message>
        <source>Width of the ribbon, times its profile.</source>
        <comment>width</comment>
        <translation>条带的宽度，再乘以其轮廓。</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>widthCurve</comment>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Scales Width from root to tip.</source>
        <comment>widthCurve</comment>
        <translation>从根部到末端缩放宽度。</translation>
    </message>
    <message>
        <source>Ends</source>
        <comment>caps</comment>
        <translation>端点</translation>
    </message>
    <message>
        <source>The shape of the ribbon&apos;s two ends.</source>
        <comment>caps</comment>
        <translation>条带两端的形状。</translation>
    </message>
    <message>
        <source>round</source>
        <comment>caps</comment>
        <translation>圆形</translation>
    </message>
    <message>
        <source>flat</source>
        <comment>caps</comment>
        <translation>平直</translation>
    </message>
    <message>
        <source>Image fit</source>
        <comment>imageFit</comment>
        <translation>图像适配</translation>
    </message>
    <message>
        <source>Stretch the picture over the whole chain, or repeat it along it.</source>
        <comment>imageFit</comment>
        <translation>将图片拉伸到整条链，或沿链重复。</translation>
    </message>
    <message>
        <source>stretch</source>
        <comment>imageFit</comment>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>tile</source>
        <comment>imageFit</comment>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Tile length</source>
        <comment>tileLength</comment>
        <translation>平铺长度</translation>
    </message>
    <message>
        <source>Length of one repeat of the picture, from the root on; 0 keeps the picture&apos;s proportions.</source>
        <comment>tileLength</comment>
        <translation>图片每重复一次的长度，从根部算起；0 表示保持图片比例。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>tileLength</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Tiles stretch</source>
        <comment>tilesStretch</comment>
        <translation>平铺随链伸缩</translation>
    </message>
    <message>
        <source>Tiles stretch with the chain. Off, they keep their length, and more of them show as it grows.</source>
        <comment>tilesStretch</comment>
        <translation>平铺块随链伸缩。关闭后其长度不变，链变长时会显示更多块。</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>drawn</comment>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Off, it is not drawn, but it still moves and carries its children.</source>
        <comment>drawn</comment>
        <translation>关闭后不绘制它，但它仍会运动并带动其子部件。</translation>
    </message>
    <message>
        <source>Pose</source>
        <comment>pose</comment>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Direction from root to tip, added to Angle. It stands in for Rest shape and Curl.</source>
        <comment>pose</comment>
        <translation>从根部到末端的方向，叠加在角度上。它取代静止形状和卷曲。</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>poseWeight</comment>
        <translation>权重</translation>
    </message>
    <message>
        <source>At 0 the chain chases its pose by its own motion. At 1 it is exactly that.</source>
        <comment>poseWeight</comment>
        <translation>为 0 时链按自身的运动追随姿势；为 1 时与姿势完全一致。</translation>
    </message>
    <message>
        <source>Delay</source>
        <comment>poseDelay</comment>
        <translation>延迟</translation>
    </message>
    <message>
        <source>How much later the tip takes each pose than the root, as in a whip.</source>
        <comment>poseDelay</comment>
        <translation>末端比根部晚多久到达每个姿势，如同甩鞭。</translation>
    </message>
    <message>
        <source>Copies</source>
        <comment>copies</comment>
        <translation>副本</translation>
    </message>
    <message>
        <source>How many there are, the original included.</source>
        <comment>copies</comment>
        <translation>数量，包括原件。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>mirror</comment>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Gives every copy a reflected twin that follows each edit.</source>
        <comment>mirror</comment>
        <translation>为每个副本添加一个随编辑同步的镜像。</translation>
    </message>
    <message>
        <source>Spread</source>
        <comment>spread</comment>
        <translation>扇形角度</translation>
    </message>
    <message>
        <source>The whole angle of the fan. At 360 the copies share the circle evenly.</source>
        <comment>spread</comment>
        <translation>扇形的总角度。为 360 时副本均分整圆。</translation>
    </message>
    <message>
        <source>Spread along</source>
        <comment>spreadAlong</comment>
        <translation>沿链分布</translation>
    </message>
    <message>
        <source>The share of a parent chain that the copies cover, starting at Along.</source>
        <comment>spreadAlong</comment>
        <translation>副本覆盖父链的比例，从“沿链位置”算起。</translation>
    </message>
    <message>
        <source>Spread across</source>
        <comment>spreadAcross</comment>
        <translation>横向分布</translation>
    </message>
    <message>
        <source>Width of the row of roots, across the parent.</source>
        <comment>spreadAcross</comment>
        <translation>根部横跨父级排成一行的宽度。</translation>
    </message>
    <message>
        <source>Spread forward</source>
        <comment>spreadForward</comment>
        <translation>前后分布</translation>
    </message>
    <message>
        <source>Length of the row of roots, from the parent&apos;s front to its back, as fore and hind legs are.</source>
        <comment>spreadForward</comment>
        <translation>各根部从父级前端排到后端的长度，如前腿与后腿。</translation>
    </message>
    <message>
        <source>Behind</source>
        <comment>copiesBehind</comment>
        <translation>置后数量</translation>
    </message>
    <message>
        <source>How many copies, evenly picked, are drawn behind the parent, and the rest in front. 0 leaves it to Draw order.</source>
        <comment>copiesBehind</comment>
        <translation>均匀挑出多少个副本画在父级后面，其余画在前面。0 表示由绘制顺序决定。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>copiesBehind</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>lengthVariation</comment>
        <translation>长度</translation>
    </message>
    <message>
        <source>How much longer or shorter a copy may be.</source>
        <comment>lengthVariation</comment>
        <translation>副本可以长或短多少。</translation>
    </message>
    <message>
        <source>Timing</source>
        <comment>phaseVariation</comment>
        <translation>时序</translation>
    </message>
    <message>
        <source>How far out of step a copy may be; 1 is anywhere in the cycle.</source>
        <comment>phaseVariation</comment>
        <translation>副本可以错开多少；1 表示周期中的任意位置。</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>colorVariation</comment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>How much darker or off-hue a copy may be.</source>
        <comment>colorVariation</comment>
        <translation>副本可以变暗或偏色多少。</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>copySize</comment>
        <translation>大小</translation>
    </message>
    <message>
        <source>Scale from the first copy to the last.</source>
        <comment>copySize</comment>
        <translation>从第一个副本到最后一个的缩放。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <comment>phaseStep</comment>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>How far each copy lags the one before; 360 is a cycle.</source>
        <comment>phaseStep</comment>
        <translation>每个副本比前一个滞后多少；360 为一个周期。</translation>
    </message>
    <message>
        <source>Phase</source>
        <comment>phase</comment>
        <translation>相位</translation>
    </message>
    <message>
        <source>Where in their cycles its motions, and its children&apos;s, start.</source>
        <comment>phase</comment>
        <translation>它及其子级的运动从周期的何处开始。</translation>
    </message>
    <message>
        <source>Seed</source>
        <comment>seed</comment>
        <translation>种子</translation>
    </message>
    <message>
        <source>Picks another set of variations and noise.</source>
        <comment>seed</comment>
        <translation>换一组变化和噪声。</translation>
    </message>
    <message>
        <source>Parent</source>
        <comment>parent</comment>
        <translation>父级</translation>
    </message>
    <message>
        <source>The part that it is rooted on; none for the head.</source>
        <comment>parent</comment>
        <translation>它所依附的部件；留空则为头部。</translation>
    </message>
    <message>
        <source>Along</source>
        <comment>along</comment>
        <translation>沿链位置</translation>
    </message>
    <message>
        <source>Where on a parent chain it sits: 0 is the root, 1 the tip.</source>
        <comment>along</comment>
        <translation>在父链上的位置：0 是根部，1 是末端。</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>side</comment>
        <translation>所在侧</translation>
    </message>
    <message>
        <source>On a parent chain&apos;s centre line, or on one of its edges.</source>
        <comment>side</comment>
        <translation>在父链的中线上，或在其某一边缘上。</translation>
    </message>
    <message>
        <source>centre</source>
        <comment>side</comment>
        <translation>中线</translation>
    </message>
    <message>
        <source>left</source>
        <comment>side</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <comment>side</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>offsetX</comment>
        <translation>前后</translation>
    </message>
    <message>
        <source>Moves the root toward its parent&apos;s front.</source>
        <comment>offsetX</comment>
        <translation>将根部移向父级的前方。</translation>
    </message>
    <message>
        <source>Sideways</source>
        <comment>offsetY</comment>
        <translation>左右</translation>
    </message>
    <message>
        <source>Moves the root to its parent&apos;s left.</source>
        <comment>offsetY</comment>
        <translation>将根部移向父级的左侧。</translation>
    </message>
    <message>
        <source>Flipped</source>
        <comment>flipped</comment>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Reflects it, and its children, in its parent&apos;s centre line.</source>
        <comment>flipped</comment>
        <translation>以父级的中线为轴翻转它及其子级。</translation>
    </message>
    <message>
        <source>Wave</source>
        <comment>waveAngle</comment>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Size of a wave that travels along the chain, as a fish swims.</source>
        <comment>waveAngle</comment>
        <translation>沿链传播的波浪的幅度，如同鱼的游动。</translation>
    </message>
    <message>
        <source>Wave rate</source>
        <comment>waveRate</comment>
        <translation>波浪频率</translation>
    </message>
    <message>
        <source>Waves a second; below 0 they travel toward the root.</source>
        <comment>waveRate</comment>
        <translation>每秒的波数；小于 0 则向根部传播。</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>waveCount</comment>
        <translation>波数</translation>
    </message>
    <message>
        <source>How many waves fit on the chain.</source>
        <comment>waveCount</comment>
        <translation>链上容纳的波的个数。</translation>
    </message>
    <message>
        <source>Wave profile</source>
        <comment>waveCurve</comment>
        <translation>波浪轮廓</translation>
    </message>
    <message>
        <source>The wave&apos;s size from root to tip.</source>
        <comment>waveCurve</comment>
        <translation>从根部到末端的波浪幅度。</translation>
    </message>
    <message>
        <source>Flap</source>
        <comment>flapAngle</comment>
        <translation>扑动</translation>
    </message>
    <message>
        <source>How far a wing beats to each side; the sign picks which way is down.</source>
        <comment>flapAngle</comment>
        <translation>翅膀向两侧拍打的角度；正负号决定哪边是下方。</translation>
    </message>
    <message>
        <source>Flap rate</source>
        <comment>flapRate</comment>
        <translation>扑动频率</translation>
    </message>
    <message>
        <source>Beats a second.</source>
        <comment>flapRate</comment>
        <translation>每秒拍打次数。</translation>
    </message>
    <message>
        <source>Downstroke</source>
        <comment>flapDownstroke</comment>
        <translation>下扑比例</translation>
    </message>
    <message>
        <source>The downstroke&apos;s share of a beat. Less is snappier.</source>
        <comment>flapDownstroke</comment>
        <translation>下扑占一次拍打的比例。越小越干脆。</translation>
    </message>
    <message>
        <source>Noise</source>
        <comment>noiseAngle</comment>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Size of a wandering, irregular bend.</source>
        <comment>noiseAngle</comment>
        <translation>游移不定的弯曲的幅度。</translation>
    </message>
    <message>
        <source>Noise rate</source>
        <comment>noiseRate</comment>
        <translation>噪声频率</translation>
    </message>
    <message>
        <source>How quickly the noise wanders.</source>
        <comment>noiseRate</comment>
        <translation>噪声游移的快慢。</translation>
    </message>
    <message>
        <source>Rest shape</source>
        <comment>restShape</comment>
        <translation>静止形状</translation>
    </message>
    <message>
        <source>Direction at rest from root to tip, added to Angle and Curl.</source>
        <comment>restShape</comment>
        <translation>静止时从根部到末端的方向，叠加在角度和卷曲之上。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <comment>stiffnessCurve</comment>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Scales Stiffness from root to tip.</source>
        <comment>stiffnessCurve</comment>
        <translation>从根部到末端缩放刚度。</translation>
    </message>
    <message>
        <source>Damping</source>
        <comment>dampingCurve</comment>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Scales Damping from root to tip.</source>
        <comment>dampingCurve</comment>
        <translation>从根部到末端缩放阻尼。</translation>
    </message>
    <message>
        <source>Bend limit</source>
        <comment>bendLimit</comment>
        <translation>弯曲限制</translation>
    </message>
    <message>
        <source>The sharpest turn from one segment to the next; 180 for no limit.</source>
        <comment>bendLimit</comment>
        <translation>相邻两节之间的最大转角；180 表示不限。</translation>
    </message>
    <message>
        <source>Stretch limit</source>
        <comment>stretchLimit</comment>
        <translation>拉伸限制</translation>
    </message>
    <message>
        <source>The longest a segment may be, as a multiple of Spacing (at least 1); 0 for no limit.</source>
        <comment>stretchLimit</comment>
        <translation>一节的最大长度，以间距的倍数计（至少为 1）；0 表示不限。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>stretchLimit</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Collide</source>
        <comment>collide</comment>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Keeps the chain out of solid props.</source>
        <comment>collide</comment>
        <translation>使链不进入实心道具。</translation>
    </message>
    <message>
        <source>Avoid body</source>
        <comment>avoidBody</comment>
        <translation>避开身体</translation>
    </message>
    <message>
        <source>Keeps the chain out of its own head, and of the parts that it is rooted on.</source>
        <comment>avoidBody</comment>
        <translation>使链不进入自己的头部及其所依附的部件。</translation>
    </message>
    <message>
        <source>Wind</source>
        <comment>windResponse</comment>
        <translation>风</translation>
    </message>
    <message>
        <source>How much the project&apos;s wind moves it.</source>
        <comment>windResponse</comment>
        <translation>项目的风对它的影响程度。</translation>
    </message>
    <message>
        <source>Of both bones together. The creature has the gait.</source>
        <comment>length</comment>
        <translation>两根骨骼的总长。步态在生物上设置。</translation>
    </message>
    <message>
        <source>Thigh</source>
        <comment>knee</comment>
        <translation>大腿</translation>
    </message>
    <message>
        <source>The upper bone&apos;s share of the length.</source>
        <comment>knee</comment>
        <translation>上段骨骼占总长的比例。</translation>
    </message>
    <message>
        <source>Knee side</source>
        <comment>kneeSide</comment>
        <translation>膝盖朝向</translation>
    </message>
    <message>
        <source>The side that the knee points to, seen from the hip.</source>
        <comment>kneeSide</comment>
        <translation>从髋部看，膝盖指向的一侧。</translation>
    </message>
    <message>
        <source>left</source>
        <comment>kneeSide</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <comment>kneeSide</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Foot distance</source>
        <comment>footDistance</comment>
        <translation>落脚距离</translation>
    </message>
    <message>
        <source>How far out the foot stands at rest, as a share of the length.</source>
        <comment>footDistance</comment>
        <translation>静止时脚向外站多远，以占腿长的比例计。</translation>
    </message>
    <message>
        <source>Chain</source>
        <comment>subject</comment>
        <translation>链</translation>
    </message>
    <message>
        <source>The chain whose tip goes to the target.</source>
        <comment>subject</comment>
        <translation>末端要伸向目标的链。</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>copy</comment>
        <translation>副本序号</translation>
    </message>
    <message>
        <source>Which of the part&apos;s copies it moves; 0 for all of them.</source>
        <comment>copy</comment>
        <translation>它移动部件的哪个副本；0 表示全部。</translation>
    </message>
    <message>
        <source>all</source>
        <comment>copy</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>target</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>A target, or any other prop, head or part.</source>
        <comment>target</comment>
        <translation>一个目标，或任何其他道具、头部或部件。</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>weight</comment>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much it takes over. Key it to blend in and out.</source>
        <comment>weight</comment>
        <translation>它接管的程度。设关键帧可渐入渐出。</translation>
    </message>
    <message>
        <source>The chain that is held as two straight bones.</source>
        <comment>subject</comment>
        <translation>被当作两根直骨骼的链。</translation>
    </message>
    <message>
        <source>Where its tip goes.</source>
        <comment>target</comment>
        <translation>其末端要到达的位置。</translation>
    </message>
    <message>
        <source>Knee</source>
        <comment>knee</comment>
        <translation>膝盖</translation>
    </message>
    <message>
        <source>Where along the chain it bends: the nearest point is taken.</source>
        <comment>knee</comment>
        <translation>在链上的何处弯曲：取最近的点。</translation>
    </message>
    <message>
        <source>The side that the knee points to, seen from the root.</source>
        <comment>kneeSide</comment>
        <translation>从根部看，膝盖指向的一侧。</translation>
    </message>
    <message>
        <source>Turns</source>
        <comment>subject</comment>
        <translation>转动对象</translation>
    </message>
    <message>
        <source>The head or attachment that looks.</source>
        <comment>subject</comment>
        <translation>进行注视的头部或附件。</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <comment>target</comment>
        <translation>它注视的对象。</translation>
    </message>
    <message>
        <source>Looks with</source>
        <comment>aims</comment>
        <translation>注视方式</translation>
    </message>
    <message>
        <source>Turns all of it, or moves only its pupils.</source>
        <comment>aims</comment>
        <translation>转动整体，或只移动瞳孔。</translation>
    </message>
    <message>
        <source>whole</source>
        <comment>aims</comment>
        <translation>整体</translation>
    </message>
    <message>
        <source>eyes</source>
        <comment>aims</comment>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Limit</source>
        <comment>limit</comment>
        <translation>限制</translation>
    </message>
    <message>
        <source>The farthest that it turns to each side.</source>
        <comment>limit</comment>
        <translation>向每一侧转动的最大角度。</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>subject</comment>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>The head, part or prop that follows.</source>
        <comment>subject</comment>
        <translation>进行跟随的头部、部件或道具。</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>target</comment>
        <translation>来源</translation>
    </message>
    <message>
        <source>What it follows.</source>
        <comment>target</comment>
        <translation>它跟随的对象。</translation>
    </message>
    <message>
        <source>Follows</source>
        <comment>follows</comment>
        <translation>跟随内容</translation>
    </message>
    <message>
        <source>What it takes from its sources.</source>
        <comment>follows</comment>
        <translation>它从来源获取的内容。</translation>
    </message>
    <message>
        <source>both</source>
        <comment>follows</comment>
        <translation>两者</translation>
    </message>
    <message>
        <source>position</source>
        <comment>follows</comment>
        <translation>位置</translation>
    </message>
    <message>
        <source>rotation</source>
        <comment>follows</comment>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Source share</source>
        <comment>targetWeight</comment>
        <translation>来源比重</translation>
    </message>
    <message>
        <source>The first source&apos;s share. Key the shares to switch parents.</source>
        <comment>targetWeight</comment>
        <translation>第一个来源的比重。为比重设关键帧可切换父级。</translation>
    </message>
    <message>
        <source>Source 2</source>
        <comment>target2</comment>
        <translation>来源 2</translation>
    </message>
    <message>
        <source>A second thing to follow.</source>
        <comment>target2</comment>
        <translation>第二个跟随对象。</translation>
    </message>
    <message>
        <source>Share 2</source>
        <comment>target2Weight</comment>
        <translation>比重 2</translation>
    </message>
    <message>
        <source>The second source&apos;s share.</source>
        <comment>target2Weight</comment>
        <translation>第二个来源的比重。</translation>
    </message>
    <message>
        <source>Source 3</source>
        <comment>target3</comment>
        <translation>来源 3</translation>
    </message>
    <message>
        <source>A third thing to follow.</source>
        <comment>target3</comment>
        <translation>第三个跟随对象。</translation>
    </message>
    <message>
        <source>Share 3</source>
        <comment>target3Weight</comment>
        <translation>比重 3</translation>
    </message>
    <message>
        <source>The third source&apos;s share.</source>
        <comment>target3Weight</comment>
        <translation>第三个来源的比重。</translation>
    </message>
    <message>
        <source>How far in front of its source it sits.</source>
        <comment>offsetX</comment>
        <translation>位于来源前方多远。</translation>
    </message>
    <message>
        <source>How far to its source&apos;s left it sits.</source>
        <comment>offsetY</comment>
        <translation>位于来源左侧多远。</translation>
    </message>
    <message>
        <source>Angle</source>
        <comment>offsetAngle</comment>
        <translation>角度</translation>
    </message>
    <message>
        <source>Added to its source&apos;s direction.</source>
        <comment>offsetAngle</comment>
        <translation>叠加到来源的方向上。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <comment>frequency</comment>
        <translation>频率</translation>
    </message>
    <message>
        <source>How quickly it catches up; 0 follows rigidly.</source>
        <comment>frequency</comment>
        <translation>跟上的快慢；0 表示刚性跟随。</translation>
    </message>
    <message>
        <source>rigid</source>
        <comment>frequency</comment>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Below 1 it overshoots and swings; above, it creeps in.</source>
        <comment>damping</comment>
        <translation>小于 1 会过冲并摇荡；大于 1 则缓缓靠近。</translation>
    </message>
    <message>
        <source>Anticipation</source>
        <comment>anticipation</comment>
        <translation>预备动作</translation>
    </message>
    <message>
        <source>Above 0 it winds up the other way first; below, it darts ahead.</source>
        <comment>anticipation</comment>
        <translation>大于 0 会先向反方向蓄力；小于 0 则抢先冲出。</translation>
    </message>
    <message>
        <source>The chain whose tip takes the prop.</source>
        <comment>subject</comment>
        <translation>用末端抓取道具的链。</translation>
    </message>
    <message>
        <source>Prop</source>
        <comment>target</comment>
        <translation>道具</translation>
    </message>
    <message>
        <source>What it takes, carries and throws.</source>
        <comment>target</comment>
        <translation>它抓起、携带并投掷的对象。</translation>
    </message>
    <message>
        <source>Reach time</source>
        <comment>reachTime</comment>
        <translation>伸出时间</translation>
    </message>
    <message>
        <source>How long before the grab marker it starts to reach.</source>
        <comment>reachTime</comment>
        <translation>在抓取标记之前多久开始伸出。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <comment>wrap</comment>
        <translation>缠绕</translation>
    </message>
    <message>
        <source>How far round the prop the tip curls.</source>
        <comment>wrap</comment>
        <translation>末端绕道具卷曲的角度。</translation>
    </message>
    <message>
        <source>Grabs at</source>
        <comment>grabMarker</comment>
        <translation>抓取标记</translation>
    </message>
    <message>
        <source>It has the prop at each marker with this name.</source>
        <comment>grabMarker</comment>
        <translation>在每个同名标记处，它已抓住道具。</translation>
    </message>
    <message>
        <source>Lets go at</source>
        <comment>releaseMarker</comment>
        <translation>松开标记</translation>
    </message>
    <message>
        <source>It lets go at each marker with this name.</source>
        <comment>releaseMarker</comment>
        <translation>在每个同名标记处，它松开道具。</translation>
    </message>
    <message>
        <source>A floor is solid below its line, without end. A target is only a place, for controls. A ground runs through its points.</source>
        <comment>shape</comment>
        <translation>地板在其线以下是无限延伸的实体。目标只是一个位置，供控制器使用。地形沿其各点延伸。</translation>
    </message>
    <message>
        <source>circle</source>
        <comment>shape</comment>
        <translation>圆形</translation>
    </message>
    <message>
        <source>capsule</source>
        <comment>shape</comment>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>floor</source>
        <comment>shape</comment>
        <translation>地面</translation>
    </message>
    <message>
        <source>target</source>
        <comment>shape</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>ground</source>
        <comment>shape</comment>
        <translation>地形</translation>
    </message>
    <message>
        <source>The ground&apos;s corners as x:y, from its position.</source>
        <comment>points</comment>
        <translation>地形的各个角点，写作 x:y，相对于其位置。</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>closed</comment>
        <translation>闭合</translation>
    </message>
    <message>
        <source>A solid polygon. Off, it is a line, as a thin ledge is.</source>
        <comment>closed</comment>
        <translation>实心多边形。关闭时为一条线，如同薄平台。</translation>
    </message>
    <message>
        <source>X</source>
        <comment>x</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Position of its centre.</source>
        <comment>x</comment>
        <translation>其中心的位置。</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>y</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>Position of its centre.</source>
        <comment>y</comment>
        <translation>其中心的位置。</translation>
    </message>
    <message>
        <source>Its tilt.</source>
        <comment>angle</comment>
        <translation>其倾斜角度。</translation>
    </message>
    <message>
        <source>Radius</source>
        <comment>radius</comment>
        <translation>半径</translation>
    </message>
    <message>
        <source>Half its thickness; a floor is drawn this deep.</source>
        <comment>radius</comment>
        <translation>厚度的一半；地面按此深度绘制。</translation>
    </message>
    <message>
        <source>Distance between a capsule&apos;s two centres; a floor is drawn this long.</source>
        <comment>length</comment>
        <translation>胶囊两个圆心的距离；地面按此长度绘制。</translation>
    </message>
    <message>
        <source>Solid</source>
        <comment>solid</comment>
        <translation>实心</translation>
    </message>
    <message>
        <source>Chains collide with it, even while it is hidden.</source>
        <comment>solid</comment>
        <translation>即使隐藏，链也会与它碰撞。</translation>
    </message>
    <message>
        <source>Friction</source>
        <comment>friction</comment>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How much it holds back a chain that slides over it.</source>
        <comment>friction</comment>
        <translation>对在其上滑动的链的阻碍程度。</translation>
    </message>
    <message>
        <source>A head, part or prop that carries it. X, Y and Angle are then measured from there.</source>
        <comment>parent</comment>
        <translation>承载它的头部、部件或道具。此时 X、Y 和角度以父级为准。</translation>
    </message>
    <message>
        <source>A picture, drawn instead of its colour. A floor repeats it.</source>
        <comment>image</comment>
        <translation>用来代替颜色的图片。地面会重复平铺它。</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>color</comment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Its colour.</source>
        <comment>color</comment>
        <translation>它的颜色。</translation>
    </message>
    <message>
        <source>In exports</source>
        <comment>exported</comment>
        <translation>包含在导出中</translation>
    </message>
    <message>
        <source>Draws it in exported pictures as well as in the viewport.</source>
        <comment>exported</comment>
        <translation>除视口外，也在导出的图片中绘制它。</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>speed</comment>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast a target chases the pointer when you perform it.</source>
        <comment>speed</comment>
        <translation>表演目标时，它追逐指针的速度。</translation>
    </message>
    <message>
        <source>Added to its recorded path. Key it to correct a recording.</source>
        <comment>shiftX</comment>
        <translation>叠加到其录制的路径上。设关键帧可修正录制。</translation>
    </message>
    <message>
        <source>Added to its recorded path. Key it to correct a recording.</source>
        <comment>shiftY</comment>
        <translation>叠加到其录制的路径上。设关键帧可修正录制。</translation>
    </message>
    <message>
        <source>Pull downward once it has been let go. With 0, it slides to a stop.</source>
        <comment>gravity</comment>
        <translation>松开后向下的拉力。为 0 时它会滑行至停止。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <comment>bounce</comment>
        <translation>弹性</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps when it hits something.</source>
        <comment>bounce</comment>
        <translation>撞到物体时保留的速度比例。</translation>
    </message>
    <message>
        <source>Starred</source>
        <comment>starred</comment>
        <translation>已加星标</translation>
    </message>
    <message>
        <source>Marks it as a keeper.</source>
        <comment>starred</comment>
        <translation>将它标记为要保留的镜次。</translation>
    </message>
    <message>
        <source>Range start</source>
        <comment>rangeStart</comment>
        <translation>范围起点</translation>
    </message>
    <message>
        <source>Start of the range that repeats, loops or is punched in.</source>
        <comment>rangeStart</comment>
        <translation>用于重复、循环或补录的范围的起点。</translation>
    </message>
    <message>
        <source>Range end</source>
        <comment>rangeEnd</comment>
        <translation>范围终点</translation>
    </message>
    <message>
        <source>End of that range; 0 for the end of the take.</source>
        <comment>rangeEnd</comment>
        <translation>该范围的终点；0 表示镜次的结尾。</translation>
    </message>
    <message>
        <source>end</source>
        <comment>rangeEnd</comment>
        <translation>结尾</translation>
    </message>
    <message>
        <source>Loop</source>
        <comment>loop</comment>
        <translation>循环</translation>
    </message>
    <message>
        <source>Closes the range, so that its end runs into its start without a seam.</source>
        <comment>loop</comment>
        <translation>闭合范围，使结尾无缝衔接开头。</translation>
    </message>
    <message>
        <source>In place</source>
        <comment>inPlace</comment>
        <translation>原地</translation>
    </message>
    <message>
        <source>Simulates with the travel and then subtracts it, so that tails still stream.</source>
        <comment>inPlace</comment>
        <translation>带位移模拟后再减去位移，使尾巴仍然飘动。</translation>
    </message>
    <message>
        <source>Travel</source>
        <comment>travel</comment>
        <translation>行进</translation>
    </message>
    <message>
        <source>The loop keeps its travel and repeats relative to the head, instead of returning to its start.</source>
        <comment>travel</comment>
        <translation>循环保留其位移，并相对头部重复，而不回到起点。</translation>
    </message>
    <message>
        <source>Start from</source>
        <comment>startFrom</comment>
        <translation>起始于</translation>
    </message>
    <message>
        <source>A loop whose first pose this take starts in.</source>
        <comment>startFrom</comment>
        <translation>此镜次从该循环的第一个姿势开始。</translation>
    </message>
    <message>
        <source>End in</source>
        <comment>endIn</comment>
        <translation>结束于</translation>
    </message>
    <message>
        <source>A loop whose first pose this take ends in.</source>
        <comment>endIn</comment>
        <translation>此镜次以该循环的第一个姿势结束。</translation>
    </message>
    <message>
        <source>Transition</source>
        <comment>transition</comment>
        <translation>过渡时间</translation>
    </message>
    <message>
        <source>How long each of those blends takes.</source>
        <comment>transition</comment>
        <translation>每次融合所用的时间。</translation>
    </message>
    <message>
        <source>How long the performance is, before trimming and retiming.</source>
        <comment>length</comment>
        <translation>修剪和变速之前的表演长度。</translation>
    </message>
    <message>
        <source>Trim start</source>
        <comment>trimStart</comment>
        <translation>修剪开头</translation>
    </message>
    <message>
        <source>Cut from the start. It is still simulated, so the take opens in mid-motion.</source>
        <comment>trimStart</comment>
        <translation>从开头剪去。这部分仍会模拟，因此镜次从运动中开始。</translation>
    </message>
    <message>
        <source>Trim end</source>
        <comment>trimEnd</comment>
        <translation>修剪结尾</translation>
    </message>
    <message>
        <source>Cut from the end.</source>
        <comment>trimEnd</comment>
        <translation>从结尾剪去。</translation>
    </message>
    <message>
        <source>Retime</source>
        <comment>rate</comment>
        <translation>变速</translation>
    </message>
    <message>
        <source>How fast the path, keys and markers play. Chains keep their own tempo.</source>
        <comment>rate</comment>
        <translation>路径、关键帧和标记的播放速度。链保持自己的节奏。</translation>
    </message>
    <message>
        <source>Path speed</source>
        <comment>pathSpeed</comment>
        <translation>路径速度</translation>
    </message>
    <message>
        <source>Mean speed along this take&apos;s drawn path, whatever the creature&apos;s Top speed. Drag its keys on the timeline to vary it.</source>
        <comment>pathSpeed</comment>
        <translation>沿此镜次所绘路径的平均速度，与生物的“最高速度”无关。在时间轴上拖动其关键帧可改变快慢。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <comment>smoothing</comment>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Averages the head&apos;s path over this long on each side.</source>
        <comment>smoothing</comment>
        <translation>在前后各这么长的时间内对头部路径取平均。</translation>
    </message>
    <message>
        <source>Settle</source>
        <comment>settle</comment>
        <translation>预演</translation>
    </message>
    <message>
        <source>Simulated before the start, so that chains are already hanging and waving.</source>
        <comment>settle</comment>
        <translation>在开始之前模拟，使链已经垂下并摆动起来。</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>only</comment>
        <translation>写出</translation>
    </message>
    <message>
        <source>The skeleton scene, the sprites, or both.</source>
        <comment>only</comment>
        <translation>骨骼场景、精灵，或两者。</translation>
    </message>
    <message>
        <source>both</source>
        <comment>only</comment>
        <translation>两者</translation>
    </message>
    <message>
        <source>skeleton</source>
        <comment>only</comment>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>sprites</source>
        <comment>only</comment>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <comment>fps</comment>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second. The motion is the same at any rate.</source>
        <comment>fps</comment>
        <translation>每秒帧数。任何帧率下运动都相同。</translation>
    </message>
    <message>
        <source>Closes the range into a cycle, even where the take is not marked as a loop.</source>
        <comment>loop</comment>
        <translation>即使镜次未标记为循环，也将范围闭合为循环。</translation>
    </message>
    <message>
        <source>Subtracts the travel, even where the take is not marked so.</source>
        <comment>inPlace</comment>
        <translation>即使镜次未如此标记，也减去位移。</translation>
    </message>
    <message>
        <source>Part of the take</source>
        <comment>useRange</comment>
        <translation>仅部分镜次</translation>
    </message>
    <message>
        <source>Exports only the range below.</source>
        <comment>useRange</comment>
        <translation>只导出下面的范围。</translation>
    </message>
    <message>
        <source>From</source>
        <comment>from</comment>
        <translation>从</translation>
    </message>
    <message>
        <source>Take time of the first frame.</source>
        <comment>from</comment>
        <translation>第一帧的镜次时间。</translation>
    </message>
    <message>
        <source>To</source>
        <comment>to</comment>
        <translation>到</translation>
    </message>
    <message>
        <source>Take time at which it ends.</source>
        <comment>to</comment>
        <translation>结束时的镜次时间。</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <comment>rest</comment>
        <translation>静止姿势</translation>
    </message>
    <message>
        <source>One frame of the rig as it rests, with no gravity, wind or motion of its own, instead of a take.</source>
        <comment>rest</comment>
        <translation>导出骨架静止时的一帧，不含重力、风和自身运动，而不是导出一条录制。</translation>
    </message>
    <message>
        <source>Lighten by</source>
        <comment>pixelError</comment>
        <translation>精简误差</translation>
    </message>
    <message>
        <source>Makes a light skeleton with one atlas, which has only the bones, vertices and keys that it needs to stay this near; 0 keeps them all.</source>
        <comment>pixelError</comment>
        <translation>生成只有一张图集的轻量骨骼，仅保留把误差控制在此范围内所需的骨骼、顶点和关键帧；0 表示全部保留。</translation>
    </message>
    <message>
        <source>off</source>
        <comment>pixelError</comment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Camera</source>
        <comment>camera</comment>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Fit shows the whole take. Fixed shows the frame that you give. Follow stays on the head, and Body on the middle of the creature.</source>
        <comment>camera</comment>
        <translation>适配显示整个镜次。固定显示你给定的画框。跟随对准头部，身体则对准生物的中部。</translation>
    </message>
    <message>
        <source>fit</source>
        <comment>camera</comment>
        <translation>适配</translation>
    </message>
    <message>
        <source>fixed</source>
        <comment>camera</comment>
        <translation>固定</translation>
    </message>
    <message>
        <source>follow</source>
        <comment>camera</comment>
        <translation>跟随</translation>
    </message>
    <message>
        <source>body</source>
        <comment>camera</comment>
        <translation>身体</translation>
    </message>
    <message>
        <source>Centre x</source>
        <comment>cameraX</comment>
        <translation>中心 x</translation>
    </message>
    <message>
        <source>The middle of a fixed camera&apos;s frame.</source>
        <comment>cameraX</comment>
        <translation>固定镜头画框的中心。</translation>
    </message>
    <message>
        <source>Centre y</source>
        <comment>cameraY</comment>
        <translation>中心 y</translation>
    </message>
    <message>
        <source>The middle of a fixed camera&apos;s frame.</source>
        <comment>cameraY</comment>
        <translation>固定镜头画框的中心。</translation>
    </message>
    <message>
        <source>Scale</source>
        <comment>pixelsPerUnit</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Width of a frame; 0 to follow the take.</source>
        <comment>width</comment>
        <translation>一帧的宽度；0 表示由镜次决定。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>width</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Height</source>
        <comment>height</comment>
        <translation>高度</translation>
    </message>
    <message>
        <source>Height of a frame; 0 to follow the take.</source>
        <comment>height</comment>
        <translation>一帧的高度；0 表示由镜次决定。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>height</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Background</source>
        <comment>background</comment>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour behind the creatures; clear by default.</source>
        <comment>background</comment>
        <translation>生物后面的颜色；默认透明。</translation>
    </message>
    <message>
        <source>Directions</source>
        <comment>facings</comment>
        <translation>方向数</translation>
    </message>
    <message>
        <source>Repeats each take turned to face this many ways, for a game seen from above.</source>
        <comment>facings</comment>
        <translation>将每个镜次转向这么多个方向重复导出，用于俯视游戏。</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <comment>pixelArt</comment>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Hard edges, whole-pixel outlines and unblurred pictures.</source>
        <comment>pixelArt</comment>
        <translation>硬边缘、整像素描边和不模糊的图片。</translation>
    </message>
    <message>
        <source>Palette</source>
        <comment>palette</comment>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>colors</comment>
        <translation>配色</translation>
    </message>
    <message>
        <source>Makes pixel art with a palette of this many of the art&apos;s own colours; 0 for no palette.</source>
        <comment>colors</comment>
        <translation>从画面自身的颜色中取这么多种作为调色板来生成像素画；0 表示不用调色板。</translation>
    </message>
    <message>
        <source>any</source>
        <comment>colors</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Layout</source>
        <comment>layout</comment>
        <translation>布局</translation>
    </message>
    <message>
        <source>Packed trims each frame. Grid has equal cells, and starts a row for each take and direction.</source>
        <comment>layout</comment>
        <translation>紧凑会裁剪每一帧。网格的单元格大小相同，每个镜次和方向另起一行。</translation>
    </message>
    <message>
        <source>packed</source>
        <comment>layout</comment>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>grid</source>
        <comment>layout</comment>
        <translation>网格</translation>
    </message>
    <message>
        <source>Columns</source>
        <comment>columns</comment>
        <translation>列数</translation>
    </message>
    <message>
        <source>Cells in a row of the grid; 0 for as many as the longest take.</source>
        <comment>columns</comment>
        <translation>网格每行的单元格数；0 表示与最长的镜次相同。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>columns</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Padding</source>
        <comment>padding</comment>
        <translation>边距</translation>
    </message>
    <message>
        <source>Pixels round each cell, which repeat its edge.</source>
        <comment>padding</comment>
        <translation>每个单元格周围重复其边缘的像素数。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <comment>pivot</comment>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The place that an engine holds the sprite by. Drag in the preview to choose a point.</source>
        <comment>pivot</comment>
        <translation>引擎用来定位精灵的位置。在预览中拖动可选择一个点。</translation>
    </message>
    <message>
        <source>head</source>
        <comment>pivot</comment>
        <translation>头部</translation>
    </message>
    <message>
        <source>centre</source>
        <comment>pivot</comment>
        <translation>中线</translation>
    </message>
    <message>
        <source>feet</source>
        <comment>pivot</comment>
        <translation>脚</translation>
    </message>
    <message>
        <source>point</source>
        <comment>pivot</comment>
        <translation>点</translation>
    </message>
    <message>
        <source>Pivot x</source>
        <comment>pivotX</comment>
        <translation>轴心 x</translation>
    </message>
    <message>
        <source>As a share of the frame&apos;s width, from its left.</source>
        <comment>pivotX</comment>
        <translation>占画框宽度的比例，从左边算起。</translation>
    </message>
    <message>
        <source>Pivot y</source>
        <comment>pivotY</comment>
        <translation>轴心 y</translation>
    </message>
    <message>
        <source>As a share of the frame&apos;s height, from its top.</source>
        <comment>pivotY</comment>
        <translation>占画框高度的比例，从顶边算起。</translation>
    </message>
    <message>
        <source>Page size</source>
        <comment>pageSize</comment>
        <translation>页面大小</translation>
    </message>
    <message>
        <source>The longest side of a page. More pages are added as needed.</source>
        <comment>pageSize</comment>
        <translation>页面的最长边。需要时会增加页面。</translation>
    </message>
    <message>
        <source>Power of two</source>
        <comment>powerOfTwo</comment>
        <translation>2 的幂</translation>
    </message>
    <message>
        <source>Rounds each page&apos;s sides up to 256, 512 and so on.</source>
        <comment>powerOfTwo</comment>
        <translation>把每页的边长向上取到 256、512 等。</translation>
    </message>
    <message>
        <source>Frame names</source>
        <comment>frameNames</comment>
        <translation>帧名称</translation>
    </message>
    <message>
        <source>Numbers (0, 1), which Phaser needs, or the take&apos;s name and a number (swim_0000).</source>
        <comment>frameNames</comment>
        <translation>数字（0、1），Phaser 需要此方式；或镜次名称加数字（swim_0000）。</translation>
    </message>
    <message>
        <source>numbers</source>
        <comment>frameNames</comment>
        <translation>数字</translation>
    </message>
    <message>
        <source>takes</source>
        <comment>frameNames</comment>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Dither</source>
        <comment>dither</comment>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Hides bands in soft colours with a fine pattern. The file is larger.</source>
        <comment>dither</comment>
        <translation>用细密的图案掩盖柔和颜色中的色带。文件会更大。</translation>
    </message>
    <message>
        <source>Quality</source>
        <comment>quality</comment>
        <translation>质量</translation>
    </message>
    <message>
        <source>Less makes a smaller file. At 100, WebP is lossless.</source>
        <comment>quality</comment>
        <translation>越低文件越小。为 100 时 WebP 无损。</translation>
    </message>
    <message>
        <source>Allowed error</source>
        <comment>keyError</comment>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>Keys are dropped wherever nothing moves further than this without them.</source>
        <comment>keyError</comment>
        <translation>去掉后偏差不超过此值的关键帧会被丢弃。</translation>
    </message>
    <message>
        <source>Share outline</source>
        <comment>sharesOutline</comment>
        <translation>共用描边</translation>
    </message>
    <message>
        <source>One line runs round it and its parent together, with none where they meet.</source>
        <comment>sharesOutline</comment>
        <translation>用一条线把它和父级一起围住，相接处不画线。</translation>
    </message>
    <message>
        <source>Atlas scale</source>
        <comment>atlasScale</comment>
        <translation>图集比例</translation>
    </message>
    <message>
        <source>Pixels of the atlas for each world unit: as many as the game shows at its closest.</source>
        <comment>atlasScale</comment>
        <translation>每个世界单位在图集中的像素数：取游戏中最近距离所显示的像素数。</translation>
    </message>
    <message>
        <source>The spring chain that hangs between its root and the target. Any other only reaches.</source>
        <comment>subject</comment>
        <translation>悬挂在根部与目标之间的弹簧链。其他类型的链只会伸向目标。</translation>
    </message>
    <message>
        <source>What its far end is tied to.</source>
        <comment>target</comment>
        <translation>它的末端所系的对象。</translation>
    </message>
    <message>
        <source>Solid head</source>
        <comment>solidHead</comment>
        <translation>实体头部</translation>
    </message>
    <message>
        <source>While it steers itself, its head slides along walls instead of passing through them.</source>
        <comment>solidHead</comment>
        <translation>自行移动时，头部会沿墙滑动，而不会穿墙而过。</translation>
    </message>
    <message>
        <source>Pixels for each world unit, unless the take is fitted to a size. Auto is 100, or less where a sheet would pass 64 MiB of texture.</source>
        <comment>pixelsPerUnit</comment>
        <translation>每个世界单位的像素数，除非将镜次适配到某个尺寸。自动为 100；若精灵表会超过 64 MiB 纹理则更低。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>pixelsPerUnit</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>A .gpl, a .hex, a JASC .pal or a picture. The frames are pixel art with no other colour.</source>
        <comment>palette</comment>
        <translation>一个 .gpl、.hex、JASC .pal 文件或一张图片。各帧为像素画，不含其他颜色。</translation>
    </message>
    <message>
        <source>Move right</source>
        <comment>shiftX</comment>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <comment>shiftY</comment>
        <translation>上移</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>shiftAngle</comment>
        <translation>转动</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>leanAngle</comment>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>The most that it tilts into its travel.</source>
        <comment>leanAngle</comment>
        <translation>随行进方向俯仰的最大角度。</translation>
    </message>
    <message>
        <source>How long it takes to turn round, from right to left.</source>
        <comment>turnTime</comment>
        <translation>从朝右转到朝左所需的时间。</translation>
    </message>
    <message>
        <source>Scale</source>
        <comment>scale</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Of the whole creature, with its stride and its height over the ground.</source>
        <comment>scale</comment>
        <translation>缩放整个生物，步幅和离地高度随之变化。</translation>
    </message>
    <message>
        <source>Squash</source>
        <comment>squash</comment>
        <translation>挤压</translation>
    </message>
    <message>
        <source>The share by which all of it grows lower, as it widens to keep its area. Below 0 it stretches.</source>
        <comment>squash</comment>
        <translation>整体变矮的比例，同时变宽以保持面积。小于 0 时为拉伸。</translation>
    </message>
    <message>
        <source>Lean</source>
        <comment>lean</comment>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Turns all of it counter-clockwise about its base, whatever its heading.</source>
        <comment>lean</comment>
        <translation>使整体绕基点逆时针转动，与朝向无关。</translation>
    </message>
    <message>
        <source>Faces</source>
        <comment>face</comment>
        <translation>面向</translation>
    </message>
    <message>
        <source>Below 0 it turns to face left, and above 0 right. At 0 that is left to its travel.</source>
        <comment>face</comment>
        <translation>小于 0 时转向左，大于 0 时转向右。为 0 时由行进方向决定。</translation>
    </message>
    <message>
        <source>its way</source>
        <comment>face</comment>
        <translation>随行进</translation>
    </message>
    <message>
        <source>Jaw</source>
        <comment>jaw</comment>
        <translation>下颌</translation>
    </message>
    <message>
        <source>Opens every part whose role is jaw: 0 is as it was built, and 1 wide open.</source>
        <comment>jaw</comment>
        <translation>张开所有角色为下颌的部件：0 为原样，1 为完全张开。</translation>
    </message>
    <message>
        <source>Softness</source>
        <comment>jiggle</comment>
        <translation>柔软度</translation>
    </message>
    <message>
        <source>How much it wobbles when it lands or is hit, and stretches in a jump.</source>
        <comment>jiggle</comment>
        <translation>落地或受击时的抖动程度，以及跳跃时的拉伸程度。</translation>
    </message>
    <message>
        <source>Base</source>
        <comment>baseDepth</comment>
        <translation>基点</translation>
    </message>
    <message>
        <source>How far below its pivot the place is that stays put as it is scaled, squashed or leaned. Auto takes a walker&apos;s feet, or the ground that it lies on.</source>
        <comment>baseDepth</comment>
        <translation>缩放、挤压或倾斜时保持不动的位置在轴心下方多远。自动时取行走者的脚，或其所在的地面。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>baseDepth</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>jump</comment>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>At each key it crouches, and jumps this high.</source>
        <comment>jump</comment>
        <translation>在每个关键帧处下蹲，并跳到这个高度。</translation>
    </message>
    <message>
        <source>Jump gravity</source>
        <comment>jumpGravity</comment>
        <translation>跳跃重力</translation>
    </message>
    <message>
        <source>How hard it falls in a jump.</source>
        <comment>jumpGravity</comment>
        <translation>跳跃时下落的快慢。</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>wingLift</comment>
        <translation>升力</translation>
    </message>
    <message>
        <source>How far the body rises on the downstroke, and sinks after it.</source>
        <comment>wingLift</comment>
        <translation>下拍时身体上升、随后下沉的距离。</translation>
    </message>
    <message>
        <source>Glide</source>
        <comment>glide</comment>
        <translation>滑翔</translation>
    </message>
    <message>
        <source>Stills the beat, with the wings spread.</source>
        <comment>glide</comment>
        <translation>停止扇动，双翼展开。</translation>
    </message>
    <message>
        <source>Glide down</source>
        <comment>diveGlide</comment>
        <translation>下降时滑翔</translation>
    </message>
    <message>
        <source>How much it glides by itself while it descends.</source>
        <comment>diveGlide</comment>
        <translation>下降时自动滑翔的程度。</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>wingFold</comment>
        <translation>收翼</translation>
    </message>
    <message>
        <source>Stills the beat, and folds the wings back along the body.</source>
        <comment>wingFold</comment>
        <translation>停止扇动，并把翅膀沿身体向后收起。</translation>
    </message>
    <message>
        <source>From above, feet stand anywhere. From the side, they stand on a floor, a ground, a circle or a capsule, and a body with no legs hops or inches along.</source>
        <comment>legView</comment>
        <translation>俯视时脚可落在任何地方。侧视时脚落在地板、地面、圆或胶囊上，没有腿的身体则蹦跳或蠕动前进。</translation>
    </message>
    <message>
        <source>The order of the footfalls. Walk lifts one foot after another; trot lifts diagonal pairs; tripod, every other foot; wave, a ripple from the back. Run, gallop and hop leave the ground.</source>
        <comment>gait</comment>
        <translation>落脚的顺序。行走逐个抬脚；小跑抬起对角的两只脚；三角步隔一只抬一只；波浪步从后向前依次抬脚。奔跑、疾驰和蹦跳会离开地面。</translation>
    </message>
    <message>
        <source>run</source>
        <comment>gait</comment>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>gallop</source>
        <comment>gait</comment>
        <translation>疾驰</translation>
    </message>
    <message>
        <source>hop</source>
        <comment>gait</comment>
        <translation>蹦跳</translation>
    </message>
    <message>
        <source>Ground covered in one cycle of the legs. Auto suits their length.</source>
        <comment>stride</comment>
        <translation>腿完成一个周期所走过的距离。自动时与腿长相称。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>stride</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>run</source>
        <comment>runGait</comment>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>gallop</source>
        <comment>runGait</comment>
        <translation>疾驰</translation>
    </message>
    <message>
        <source>hop</source>
        <comment>runGait</comment>
        <translation>蹦跳</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>runStride</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Rock</source>
        <comment>rock</comment>
        <translation>摇晃</translation>
    </message>
    <message>
        <source>How far the body nods with each step.</source>
        <comment>rock</comment>
        <translation>每走一步身体点动的幅度。</translation>
    </message>
    <message>
        <source>Scales how much a run, a gallop or a hop throws the body about.</source>
        <comment>bounce</comment>
        <translation>奔跑、疾驰或蹦跳时身体起伏的倍数。</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <comment>armSwing</comment>
        <translation>摆臂</translation>
    </message>
    <message>
        <source>How far arms swing against the legs.</source>
        <comment>armSwing</comment>
        <translation>手臂与腿反向摆动的幅度。</translation>
    </message>
    <message>
        <source>Leg stretch</source>
        <comment>legStretch</comment>
        <translation>腿部伸长</translation>
    </message>
    <message>
        <source>The share by which a leg may grow to reach the ground.</source>
        <comment>legStretch</comment>
        <translation>腿为够到地面可以伸长的比例。</translation>
    </message>
    <message>
        <source>Toe drop</source>
        <comment>toeAngle</comment>
        <translation>脚尖下垂</translation>
    </message>
    <message>
        <source>How far what is on a foot tips as that is lifted.</source>
        <comment>toeAngle</comment>
        <translation>抬脚时脚上的部件下倾的角度。</translation>
    </message>
    <message>
        <source>Leaves the ground</source>
        <comment>canJump</comment>
        <translation>可离地</translation>
    </message>
    <message>
        <source>Move up, and a game that throws it upward, lift it off the ground; and it takes its landings. Off, only Jump does.</source>
        <comment>canJump</comment>
        <translation>向上移动或游戏将其抛起时会离开地面，并缓冲落地。关闭时只有“跳跃”能使其离地。</translation>
    </message>
    <message>
        <source>Rides the ground</source>
        <comment>ridesGround</comment>
        <translation>随地面移动</translation>
    </message>
    <message>
        <source>A moving platform carries it along.</source>
        <comment>ridesGround</comment>
        <translation>移动的平台会带着它一起走。</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>showHead</comment>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draws its own figure, which is its head or its torso, and the eyes on that.</source>
        <comment>showHead</comment>
        <translation>绘制其自身的图形（头或躯干）以及上面的眼睛。</translation>
    </message>
    <message>
        <source>Size from back to front. Its keys carry the parts that are on it.</source>
        <comment>length</comment>
        <translation>前后方向的尺寸。其关键帧会带动上面的部件。</translation>
    </message>
    <message>
        <source>Size from side to side. Its keys carry the parts that are on it.</source>
        <comment>width</comment>
        <translation>两侧方向的尺寸。其关键帧会带动上面的部件。</translation>
    </message>
    <message>
        <source>Role</source>
        <comment>role</comment>
        <translation>角色</translation>
    </message>
    <message>
        <source>What it is to its creature. A jaw opens, a wing folds and glides, an arm swings with the gait, and a spine arches in a gallop.</source>
        <comment>role</comment>
        <translation>它在生物身上的作用。下颌会张开，翅膀会收起和滑翔，手臂随步态摆动，脊柱在疾驰时弓起。</translation>
    </message>
    <message>
        <source>spine</source>
        <comment>role</comment>
        <translation>脊柱</translation>
    </message>
    <message>
        <source>neck</source>
        <comment>role</comment>
        <translation>颈</translation>
    </message>
    <message>
        <source>jaw</source>
        <comment>role</comment>
        <translation>下颌</translation>
    </message>
    <message>
        <source>tail</source>
        <comment>role</comment>
        <translation>尾</translation>
    </message>
    <message>
        <source>arm</source>
        <comment>role</comment>
        <translation>臂</translation>
    </message>
    <message>
        <source>leg</source>
        <comment>role</comment>
        <translation>腿</translation>
    </message>
    <message>
        <source>wing</source>
        <comment>role</comment>
        <translation>翼</translation>
    </message>
    <message>
        <source>fin</source>
        <comment>role</comment>
        <translation>鳍</translation>
    </message>
    <message>
        <source>trim</source>
        <comment>role</comment>
        <translation>饰件</translation>
    </message>
    <message>
        <source>Opens by</source>
        <comment>openAngle</comment>
        <translation>张开角度</translation>
    </message>
    <message>
        <source>How far a jaw turns when its creature&apos;s Jaw is 1.</source>
        <comment>openAngle</comment>
        <translation>生物的“下颌”为 1 时下颌转动的角度。</translation>
    </message>
    <message>
        <source>Trail keeps its direction and stretches with speed. Follow is dragged along. Spring has weight and swings. Rigid never lags, bends or collides, as a horn or a wing.</source>
        <comment>motion</comment>
        <translation>拖尾保持方向并随速度伸长。跟随被拖着走。弹簧有重量，会摆动。刚性从不滞后、弯曲或碰撞，如角或翅膀。</translation>
    </message>
    <message>
        <source>rigid</source>
        <comment>motion</comment>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Twin behind</source>
        <comment>farSide</comment>
        <translation>镜像在身后</translation>
    </message>
    <message>
        <source>The twin is not reflected: it is the same part behind the body, as an arm or a wing is from the side.</source>
        <comment>farSide</comment>
        <translation>镜像不翻转：它是位于身体后面的同一部件，如侧视时的手臂或翅膀。</translation>
    </message>
    <message>
        <source>Tip lag</source>
        <comment>flapLag</comment>
        <translation>翼尖滞后</translation>
    </message>
    <message>
        <source>The share of a beat by which the tip is behind the shoulder.</source>
        <comment>flapLag</comment>
        <translation>翼尖落后于肩部的节拍比例。</translation>
    </message>
    <message>
        <source>Shortens</source>
        <comment>flapShorten</comment>
        <translation>缩短</translation>
    </message>
    <message>
        <source>How much shorter a wing looks at the bottom of its stroke, with all that is on it.</source>
        <comment>flapShorten</comment>
        <translation>翅膀连同其上的部件在拍到最低处时看起来缩短多少。</translation>
    </message>
    <message>
        <source>Narrows</source>
        <comment>flapNarrow</comment>
        <translation>变窄</translation>
    </message>
    <message>
        <source>How much narrower it looks in mid-stroke.</source>
        <comment>flapNarrow</comment>
        <translation>拍到中途时看起来变窄多少。</translation>
    </message>
    <message>
        <source>Elbow</source>
        <comment>elbow</comment>
        <translation>肘</translation>
    </message>
    <message>
        <source>Makes it two straight bones, which meet this far along it.</source>
        <comment>elbow</comment>
        <translation>使其成为两根直骨，在这个位置相接。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>elbow</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Elbow bend</source>
        <comment>elbowAngle</comment>
        <translation>肘部弯曲</translation>
    </message>
    <message>
        <source>How far the forearm is turned, until a pose takes over.</source>
        <comment>elbowAngle</comment>
        <translation>在姿势接管之前前臂转动的角度。</translation>
    </message>
    <message>
        <source>Severed</source>
        <comment>severed</comment>
        <translation>切断</translation>
    </message>
    <message>
        <source>Cuts it off. The piece keeps its speed, writhes, falls and settles.</source>
        <comment>severed</comment>
        <translation>将其切下。断块保持速度，扭动、落下并静止。</translation>
    </message>
    <message>
        <source>Severs at</source>
        <comment>severAt</comment>
        <translation>切断位置</translation>
    </message>
    <message>
        <source>How far along it that cut is: 0 is the root.</source>
        <comment>severAt</comment>
        <translation>切口沿链条的位置：0 为根部。</translation>
    </message>
    <message>
        <source>Foot forward</source>
        <comment>footForward</comment>
        <translation>脚向前</translation>
    </message>
    <message>
        <source>Takes the foot off the ground and holds it this far ahead of its rest, for a kick or a rear.</source>
        <comment>footForward</comment>
        <translation>让脚离地，并保持在静止位置前方这么远，用于踢腿或立起。</translation>
    </message>
    <message>
        <source>Foot up</source>
        <comment>footUp</comment>
        <translation>脚向上</translation>
    </message>
    <message>
        <source>The same, above its rest; seen from above, out to its side.</source>
        <comment>footUp</comment>
        <translation>同上，位于静止位置上方；俯视时则向侧面伸出。</translation>
    </message>
    <message>
        <source>Hides below</source>
        <comment>hides</comment>
        <translation>隐藏下方</translation>
    </message>
    <message>
        <source>Nothing of a creature shows below it. One that is moved down sinks into it, and is not pushed up.</source>
        <comment>hides</comment>
        <translation>生物在其下方的部分不显示。向下移动的生物会沉入其中，而不会被顶起。</translation>
    </message>
    <message>
        <source>Hue</source>
        <comment>hue</comment>
        <translation>色相</translation>
    </message>
    <message>
        <source>Turns every colour of the creature round the colour wheel.</source>
        <comment>hue</comment>
        <translation>沿色环转动生物的所有颜色。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <comment>saturation</comment>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Of all of its colours: 0 is grey.</source>
        <comment>saturation</comment>
        <translation>它所有颜色的饱和度：0 为灰色。</translation>
    </message>
    <message>
        <source>Brightness</source>
        <comment>brightness</comment>
        <translation>明度</translation>
    </message>
    <message>
        <source>Lightens or darkens all of its colours, and leaves black and white as they are.</source>
        <comment>brightness</comment>
        <translation>调亮或调暗它的所有颜色，黑色和白色保持不变。</translation>
    </message>
    <message>
        <source>Beats about</source>
        <comment>flapOffset</comment>
        <translation>扇动中心</translation>
    </message>
    <message>
        <source>How far the middle of its stroke is from its rest, for a wing that was painted raised.</source>
        <comment>flapOffset</comment>
        <translation>扇动的中点偏离静止姿势多少，用于画成扬起的翅膀。</translation>
    </message>
    <message>
        <source>Stays down</source>
        <comment>staysOnGround</comment>
        <translation>留在地面</translation>
    </message>
    <message>
        <source>It goes along with its creature, but does not bob, jump or tilt with it, as a shadow does not.</source>
        <comment>staysOnGround</comment>
        <translation>它跟随生物移动，但像影子一样不随之起伏、跳跃或倾斜。</translation>
    </message>
    <message>
        <source>Shrinks</source>
        <comment>telescope</comment>
        <translation>缩短</translation>
    </message>
    <message>
        <source>How much it shrinks instead of bending, as a stubby leg that shows no knee should.</source>
        <comment>telescope</comment>
        <translation>它以缩短代替弯曲的程度，适合看不出膝盖的短腿。</translation>
    </message>
    <message>
        <source>Solid poses</source>
        <comment>solidPoses</comment>
        <translation>姿势不穿透</translation>
    </message>
    <message>
        <source>At 1 its posed chains lie along floors, grounds and other fixed solids. At 0 they pass through.</source>
        <comment>solidPoses</comment>
        <translation>为 1 时，摆好姿势的链会贴着地板、地面和其他固定实体。为 0 时会穿过它们。</translation>
    </message>
    <message>
        <source>Variant</source>
        <comment>variant</comment>
        <translation>变体</translation>
    </message>
    <message>
        <source>The recipe that it is made from.</source>
        <comment>variant</comment>
        <translation>生成它所用的配方。</translation>
    </message>
    <message>
        <source>From 0 for light and quick to 1 for heavy, slow and far.</source>
        <comment>weight</comment>
        <translation>0 为轻而快，1 为重、慢而远。</translation>
    </message>
    <message>
        <source>Size of motion</source>
        <comment>size</comment>
        <translation>动作幅度</translation>
    </message>
    <message>
        <source>Scales how far its body and its limbs go.</source>
        <comment>size</comment>
        <translation>缩放身体和肢体的移动幅度。</translation>
    </message>
    <message>
        <source>Impact frame</source>
        <comment>impactFrame</comment>
        <translation>命中帧</translation>
    </message>
    <message>
        <source>The frame on which the blow lands. Its wind-up is fitted to that.</source>
        <comment>impactFrame</comment>
        <translation>攻击命中的那一帧。蓄力时间会随之调整。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>impactFrame</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Target x</source>
        <comment>targetX</comment>
        <translation>目标 x</translation>
    </message>
    <message>
        <source>Where the blow lands, from where the creature stands. Drag it in the viewport.</source>
        <comment>targetX</comment>
        <translation>攻击的落点，从生物所在处算起。可在视口中拖动。</translation>
    </message>
    <message>
        <source>Target y</source>
        <comment>targetY</comment>
        <translation>目标 y</translation>
    </message>
    <message>
        <source>Where the blow lands, from where the creature stands. Drag it in the viewport.</source>
        <comment>targetY</comment>
        <translation>攻击的落点，从生物所在处算起。可在视口中拖动。</translation>
    </message>
    <message>
        <source>Aimed</source>
        <comment>aimed</comment>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>It lands on its target. Otherwise its recipe decides where.</source>
        <comment>aimed</comment>
        <translation>落在目标上。否则落点由配方决定。</translation>
    </message>
    <message>
        <source>Limb</source>
        <comment>striker</comment>
        <translation>肢体</translation>
    </message>
    <message>
        <source>What lands the blow, and carries its hit shapes.</source>
        <comment>striker</comment>
        <translation>发出攻击并带有攻击判定形状的部件。</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>strikerCopy</comment>
        <translation>副本</translation>
    </message>
    <message>
        <source>Which of that part&apos;s copies.</source>
        <comment>strikerCopy</comment>
        <translation>该部件的第几个副本。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>strikerCopy</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Hit-stop</source>
        <comment>hitStop</comment>
        <translation>顿帧</translation>
    </message>
    <message>
        <source>How long a game should freeze it for when the blow lands.</source>
        <comment>hitStop</comment>
        <translation>攻击命中时游戏应让它停顿多久。</translation>
    </message>
    <message>
        <source>Hit and hurt shapes</source>
        <comment>shapes</comment>
        <translation>攻击与受击判定形状</translation>
    </message>
    <message>
        <source>Capsules for each part, and for the striker while it is active. Auto writes them where the project has an attack.</source>
        <comment>shapes</comment>
        <translation>每个部件的胶囊，以及攻击部件在生效期间的胶囊。自动：项目中有攻击时才写出。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>shapes</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>on</source>
        <comment>shapes</comment>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <comment>shapes</comment>
        <translation>关</translation>
    </message>
    <message>
        <source>Climbs</source>
        <comment>climbs</comment>
        <translation>可攀爬</translation>
    </message>
    <message>
        <source>It follows the ground up walls and under ceilings.</source>
        <comment>climbs</comment>
        <translation>沿地面爬上墙壁和顶面。</translation>
    </message>
    <message>
        <source>Least holds</source>
        <comment>leastHolds</comment>
        <translation>最少抓点</translation>
    </message>
    <message>
        <source>It lets go of no hold while it has only this many.</source>
        <comment>leastHolds</comment>
        <translation>抓点只剩这么多时，不再松开任何一个。</translation>
    </message>
    <message>
        <source>How long an arm takes to reach a hold. It is quicker at speed.</source>
        <comment>reachTime</comment>
        <translation>手臂伸到抓点所需的时间。速度越快，用时越短。</translation>
    </message>
    <message>
        <source>Lead</source>
        <comment>lead</comment>
        <translation>前探</translation>
    </message>
    <message>
        <source>How far ahead its free arms feel.</source>
        <comment>lead</comment>
        <translation>空闲的手臂向前探多远。</translation>
    </message>
    <message>
        <source>Surge</source>
        <comment>surge</comment>
        <translation>冲劲</translation>
    </message>
    <message>
        <source>How much each pull throws it forward.</source>
        <comment>surge</comment>
        <translation>每次拉动把身体向前带多少。</translation>
    </message>
    <message>
        <source>Clearance</source>
        <comment>clearance</comment>
        <translation>间距</translation>
    </message>
    <message>
        <source>How far its arms&apos; roots keep from the rock, as a share of its longest arm.</source>
        <comment>clearance</comment>
        <translation>手臂根部与岩石保持的距离，以最长手臂的比例计。</translation>
    </message>
    <message>
        <source>Sag</source>
        <comment>sag</comment>
        <translation>下垂</translation>
    </message>
    <message>
        <source>How much it droops while few arms hold.</source>
        <comment>sag</comment>
        <translation>抓住的手臂较少时，身体下垂多少。</translation>
    </message>
    <message>
        <source>Shorten</source>
        <comment>shorten</comment>
        <translation>缩短</translation>
    </message>
    <message>
        <source>The share by which an arm that holds may shorten. At 0 it keeps its length, as painted art should, and lies along the rock.</source>
        <comment>shorten</comment>
        <translation>抓住岩石的手臂可缩短的比例。为 0 时保持长度并贴着岩石，适合绘制的图片。</translation>
    </message>
    <message>
        <source>Leap range</source>
        <comment>leapRange</comment>
        <translation>跳跃距离</translation>
    </message>
    <message>
        <source>The widest gap that it leaps, in lengths of its longest arm.</source>
        <comment>leapRange</comment>
        <translation>能跳过的最宽缺口，以最长手臂的长度计。</translation>
    </message>
    <message>
        <source>never</source>
        <comment>leapRange</comment>
        <translation>从不</translation>
    </message>
    <message>
        <source>Fall gravity</source>
        <comment>fallGravity</comment>
        <translation>下落重力</translation>
    </message>
    <message>
        <source>How hard it falls when nothing holds it.</source>
        <comment>fallGravity</comment>
        <translation>没有任何支撑时下落的快慢。</translation>
    </message>
    <message>
        <source>Seed</source>
        <comment>gripSeed</comment>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another number gives it other holds.</source>
        <comment>gripSeed</comment>
        <translation>换一个数字会得到不同的抓点。</translation>
    </message>
    <message>
        <source>Grips</source>
        <comment>grips</comment>
        <translation>抓附</translation>
    </message>
    <message>
        <source>It takes hold of solid props and hauls its creature over them: along floors, walls and ceilings.</source>
        <comment>grips</comment>
        <translation>抓住实体道具，拉着生物沿地面、墙壁和顶面移动。</translation>
    </message>
</context>
<context>
    <name>RowPainter</name>
    <message>
        <source>punch-in</source>
        <translation>补录</translation>
    </message>
    <message>
        <source>pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>dragged</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Footfalls: left / right</source>
        <translation>落脚：左 / 右</translation>
    </message>
</context>
<context>
    <name>ScreenWords</name>
    <message>
        <source>Pivot right</source>
        <translation>轴心向右</translation>
    </message>
    <message>
        <source>Pivot up</source>
        <translation>轴心向上</translation>
    </message>
    <message>
        <source>Pivot left</source>
        <translation>轴心向左</translation>
    </message>
    <message>
        <source>Pivot down</source>
        <translation>轴心向下</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>up, right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>up, left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>down, left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>down, right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>SelectionSource</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>That changed the rig. This take has keys for it, which Animate (K) edits.</source>
        <translation>刚才修改的是绑定。此镜次中有它的关键帧，可在动画模式（K）下编辑。</translation>
    </message>
    <message>
        <source>That is its speed when steered. To speed up this take, select the take and set its Path speed.</source>
        <translation>这是操控时的速度。要改变此镜次的快慢，请选中镜次并设置其“路径速度”。</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Swap Image</source>
        <translation>切换图像</translation>
    </message>
    <message>
        <source>Place Image</source>
        <translation>放置图像</translation>
    </message>
    <message>
        <source>Rig a Picture</source>
        <translation>为图片绑定骨架</translation>
    </message>
    <message>
        <source>New Take</source>
        <translation>新建镜次</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Clear Range</source>
        <translation>清除范围</translation>
    </message>
    <message>
        <source>That part&apos;s keys and controls have gone with it. Undo brings them back.</source>
        <translation>该部件的关键帧和控制器已随之移除。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Replace the Picture</source>
        <translation>替换图片</translation>
    </message>
    <message>
        <source>Rigging the picture...</source>
        <translation>正在绑定图片…</translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation>正在读取图片…</translation>
    </message>
</context>
<context>
    <name>SteerTool</name>
    <message>
        <source>There is no creature to steer. Add one in the outliner.</source>
        <translation>没有可操控的生物。请在大纲中添加一个。</translation>
    </message>
    <message>
        <source>Move the mouse</source>
        <translation>移动鼠标</translation>
    </message>
    <message>
        <source>WASD or arrows</source>
        <translation>WASD 或方向键</translation>
    </message>
    <message>
        <source>Drag the head</source>
        <translation>拖动头部</translation>
    </message>
    <message>
        <source>R stops  ·  Esc discards</source>
        <translation>R 停止  ·  Esc 放弃</translation>
    </message>
    <message>
        <source>R records  ·  Esc to edit</source>
        <translation>R 录制  ·  Esc 返回编辑</translation>
    </message>
    <message>
        <source>%1 follows it</source>
        <translation>%1 会跟随</translation>
    </message>
    <message>
        <source>Shift runs</source>
        <translation>Shift 奔跑</translation>
    </message>
    <message>
        <source>Select %1 to move it and not the body</source>
        <translation>选中 %1 即可移动它而非身体</translation>
    </message>
    <message>
        <source>Hold E to grab, let go to throw</source>
        <translation>按住 E 抓取，松开投掷</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>V jumps</source>
        <translation>V 跳跃</translation>
    </message>
    <message>
        <source>Point at a target  ·  Q strikes there  ·  Esc to edit</source>
        <translation>指向目标  ·  Q 攻击该处  ·  Esc 返回编辑</translation>
    </message>
</context>
<context>
    <name>tendril::Autosave</name>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>自动保存未能工作。%1</translation>
    </message>
</context>
<context>
    <name>tendril::ColorPicker</name>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>色值</translation>
    </message>
    <message>
        <source>%1, which this project uses</source>
        <translation>%1，本项目已使用</translation>
    </message>
</context>
<context>
    <name>tendril::CommandPalette</name>
    <message>
        <source>Type what you want to do</source>
        <translation>输入你想做的事</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>That needs something else to be selected or recorded first.</source>
        <translation>需要先选择其他对象或先录制。</translation>
    </message>
    <message>
        <source>Find a Command or a Property</source>
        <translation>查找命令或属性</translation>
    </message>
    <message>
        <source>Nothing has those words.</source>
        <translation>没有包含这些词的内容。</translation>
    </message>
</context>
<context>
    <name>tendril::CurveField</name>
    <message>
        <source>Click to add a point, drag to move it, right-click to remove it. The root is on the left.</source>
        <translation>单击添加点，拖动移动点，右键删除点。根部在左侧。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>tendril::Document</name>
    <message>
        <source>Nothing can be changed during a recording. R stops it.</source>
        <translation>录制期间不能做任何更改。按 R 停止。</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Fitting the moves...</source>
        <translation>正在适配招式…</translation>
    </message>
</context>
<context>
    <name>tendril::EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy parts, creatures or keys; parts can be pasted into another project</source>
        <translation>复制部件、生物或关键帧；部件可粘贴到其他项目</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
</context>
<context>
    <name>tendril::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>写入到</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Going to</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Say where to write it.</source>
        <translation>请指定写入位置。</translation>
    </message>
    <message>
        <source>%1 is already there, and this project did not export it. Write over it?</source>
        <translation>%1 已存在，且不是由此项目导出的。要覆盖它吗？</translation>
    </message>
</context>
<context>
    <name>tendril::ExportFrame</name>
    <message>
        <source>Export: %1 × %2</source>
        <translation>导出：%1 × %2</translation>
    </message>
</context>
<context>
    <name>tendril::ExportOffers</name>
    <message numerus="yes">
        <source>At this size, 16 MiB of texture holds %n frames.</source>
        <translation>
            <numerusform>在此尺寸下，16 MiB 纹理可容纳 %n 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use %1 fps</source>
        <translation>使用 %1 帧/秒</translation>
    </message>
    <message>
        <source>Use the First %1 s at %2 fps</source>
        <translation>使用前 %1 秒，%2 帧/秒</translation>
    </message>
</context>
<context>
    <name>tendril::ExportPreview</name>
    <message>
        <source>Play or pause the preview</source>
        <translation>播放或暂停预览</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Cannot export: %1.</source>
        <translation>无法导出：%1。</translation>
    </message>
    <message>
        <source>Each picture is %1 × %2 pixels.</source>
        <translation>每张图片为 %1 × %2 像素。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n frames, %2 s</source>
        <translation>
            <numerusform>%1：%n 帧，%2 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>A loop with a seam of %1 px</source>
        <translation>循环，接缝为 %1 像素</translation>
    </message>
    <message numerus="yes">
        <source>%n events</source>
        <translation>
            <numerusform>%n 个事件</numerusform>
        </translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>磁盘占用 %1</translation>
    </message>
    <message>
        <source>About %1 on disk</source>
        <translation>磁盘占用约 %1</translation>
    </message>
    <message>
        <source>%1 of texture</source>
        <translation>纹理 %1</translation>
    </message>
    <message>
        <source>That is very large. Try a smaller size, a lower frame rate, or a camera that follows.</source>
        <translation>这非常大。请尝试减小尺寸、降低帧率，或使用跟随的镜头。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
</context>
<context>
    <name>tendril::ExportRunner</name>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>未导出任何内容：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n files to %1</source>
        <translation>
            <numerusform>已导出 %n 个文件到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
</context>
<context>
    <name>tendril::Field</name>
    <message>
        <source>Each point as position:value, with spaces between:</source>
        <translation>每个点写作 位置:值，以空格分隔：</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Picture Warnings</source>
        <translation>图片警告</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>图像 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 × %2 picture</source>
        <translation>%1 × %2 图片</translation>
    </message>
    <message>
        <source>Choose or drop…</source>
        <translation>选择或拖入…</translation>
    </message>
</context>
<context>
    <name>tendril::FileActions</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Start from a preset</source>
        <translation>从预设开始</translation>
    </message>
    <message>
        <source>New from P&amp;icture…</source>
        <translation>从图片新建(&amp;I)…</translation>
    </message>
    <message>
        <source>Find the body and limbs in a picture, and bring it to life</source>
        <translation>在图片中找出身体和肢体，让它动起来</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Write takes as pictures, video, a skeleton or vectors, for your engine</source>
        <translation>将镜次导出为图片、视频、骨骼或矢量动画，供引擎使用</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation>存为预设(&amp;P)…</translation>
    </message>
    <message>
        <source>Add this project to the gallery</source>
        <translation>将此项目加入预设库</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>存为预设</translation>
    </message>
    <message>
        <source>Name in the gallery:</source>
        <translation>在预设库中的名称：</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Repeat the last export</source>
        <translation>重复上一次导出</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>要保存对此项目的更改吗？</translation>
    </message>
    <message>
        <source>Cannot Open the Preset</source>
        <translation>无法打开预设</translation>
    </message>
    <message>
        <source>New from Picture</source>
        <translation>从图片新建</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>图像 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation>正在读取图片...</translation>
    </message>
    <message>
        <source>Cannot Rig the Picture</source>
        <translation>无法为图片绑定骨架</translation>
    </message>
    <message>
        <source>T adds a tentacle, and 3 lets you draw one.</source>
        <translation>按 T 添加触手，按 3 绘制触手。</translation>
    </message>
    <message>
        <source>Cannot Open the Project</source>
        <translation>无法打开项目</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Tendril projects (*.tendril);;Backups (*.tendril.bak);;All files (*)</source>
        <translation>Tendril 项目 (*.tendril);;备份 (*.tendril.bak);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>文件已在磁盘上更改</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Write over it? That version is kept as the backup.</source>
        <translation>%1 已在磁盘上更改。要覆盖它吗？该版本会保留为备份。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Tendril projects (*.tendril)</source>
        <translation>Tendril 项目 (*.tendril)</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1

Your work is still open, and any earlier file is as it was.</source>
        <translation>%1

你的工作仍然打开，原有文件保持不变。</translation>
    </message>
    <message>
        <source>Replace your preset &quot;%1&quot;?</source>
        <translation>要替换你的预设“%1”吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now in File &gt; New.</source>
        <translation>“%1”已加入“文件 &gt; 新建”。</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Opening the project...</source>
        <translation>正在打开项目…</translation>
    </message>
</context>
<context>
    <name>tendril::FileGuard</name>
    <message>
        <source>%1 is no longer on disk. Save to keep it.</source>
        <translation>%1 已不在磁盘上。请保存以保留它。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
</context>
<context>
    <name>tendril::FootfallChart</name>
    <message>
        <source>Footfall chart</source>
        <translation>落足图</translation>
    </message>
    <message>
        <source>A bar is a foot on the ground in one cycle: one side from front to back, and then the other.</source>
        <translation>每个条表示一只脚在一个周期内着地的时间：先是一侧从前到后，再是另一侧。</translation>
    </message>
    <message>
        <source>Run: %1 s</source>
        <translation>跑：%1 秒</translation>
    </message>
    <message>
        <source>Walk: %1 s</source>
        <translation>走：%1 秒</translation>
    </message>
</context>
<context>
    <name>tendril::Gallery</name>
    <message>
        <source>New from a Preset</source>
        <translation>从预设新建</translation>
    </message>
    <message>
        <source>Start with This</source>
        <translation>由此开始</translation>
    </message>
    <message>
        <source>Start with a Picture…</source>
        <translation>从图片开始…</translation>
    </message>
    <message>
        <source>Start with a Plain Body</source>
        <translation>从空白身体开始</translation>
    </message>
    <message>
        <source>File &gt; Save as Preset adds your own creatures here.</source>
        <translation>通过“文件 &gt; 存为预设”可将你的生物添加到这里。</translation>
    </message>
</context>
<context>
    <name>tendril::GradientField</name>
    <message>
        <source>Double-click to pick a colour or add a stop, drag a stop to move it, right-click to remove it.</source>
        <translation>双击选取颜色或添加色标，拖动移动色标，右键删除色标。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>tendril::HelpActions</name>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Every key and gesture</source>
        <translation>所有按键与手势</translation>
    </message>
    <message>
        <source>&amp;About Tendril</source>
        <translation>关于 Tendril(&amp;A)</translation>
    </message>
    <message>
        <source>About Tendril</source>
        <translation>关于 Tendril</translation>
    </message>
    <message>
        <source>Tendril %1
2D procedural creature animation
MIT licence. Built with Qt %2.</source>
        <translation>Tendril %1
2D 程序化生物动画
MIT 许可证。使用 Qt %2 构建。</translation>
    </message>
    <message>
        <source>&amp;Find a Command or a Property…</source>
        <translation>查找命令或属性(&amp;F)…</translation>
    </message>
    <message>
        <source>Search every menu, and the inspector</source>
        <translation>搜索所有菜单和检查器</translation>
    </message>
</context>
<context>
    <name>tendril::ImageWatcher</name>
    <message>
        <source>Reload %1</source>
        <translation>重新载入 %1</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
</context>
<context>
    <name>tendril::ImportActions</name>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Creatures from a Unity prefab or scene, or a take from a CSV path</source>
        <translation>从 Unity 预制件或场景导入生物，或从 CSV 路径导入镜次</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Unity files and paths (*.prefab *.unity *.csv *.tsv);;All files (*)</source>
        <translation>Unity 文件和路径 (*.prefab *.unity *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>From a Path &amp;File…</source>
        <translation>来自路径文件(&amp;F)…</translation>
    </message>
    <message>
        <source>A CSV file with the columns time, x and y</source>
        <translation>含 time、x、y 列的 CSV 文件</translation>
    </message>
    <message>
        <source>Take from a Path File</source>
        <translation>从路径文件创建镜次</translation>
    </message>
    <message>
        <source>Paths (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>路径 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot Import</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>%1 is a Tendril project. Use File &gt; Open.</source>
        <translation>%1 是 Tendril 项目。请使用“文件 &gt; 打开”。</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>This file counts frames. Frames a second:</source>
        <translation>此文件按帧计数。每秒帧数：</translation>
    </message>
    <message>
        <source>There is no creature to follow it.</source>
        <translation>没有可沿路径移动的生物。</translation>
    </message>
    <message>
        <source>New Take</source>
        <translation>新建镜次</translation>
    </message>
    <message>
        <source>Importing...</source>
        <translation>正在导入…</translation>
    </message>
</context>
<context>
    <name>tendril::Inspector</name>
    <message>
        <source>Keep proportions</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Apply Feel</source>
        <translation>应用质感</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>质感</translation>
    </message>
    <message>
        <source>Pick a way of moving, instead of setting the numbers</source>
        <translation>选择一种运动方式，无需逐个设置数值</translation>
    </message>
    <message>
        <source>A picture&apos;s length and width change together</source>
        <translation>图片的长度和宽度一起变化</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已选 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
</context>
<context>
    <name>tendril::KeyActions</name>
    <message>
        <source>Go to a key or marker, and select it</source>
        <translation>跳到关键帧或标记并选中它</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>上一个关键帧</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>下一个关键帧</translation>
    </message>
    <message>
        <source>Move Keys a Frame Earlier</source>
        <translation>关键帧前移一帧</translation>
    </message>
    <message>
        <source>Move Keys a Frame Later</source>
        <translation>关键帧后移一帧</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translation>贝塞尔</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>复制关键帧</translation>
    </message>
    <message>
        <source>Paste at the Playhead</source>
        <translation>粘贴到播放头处</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Pass through the keys without stopping</source>
        <translation>不停顿地经过各关键帧</translation>
    </message>
    <message>
        <source>Arrive at Speed</source>
        <translation>全速到达</translation>
    </message>
    <message>
        <source>Start from rest, and hit the next key at full speed</source>
        <translation>从静止开始，全速到达下一关键帧</translation>
    </message>
    <message>
        <source>Leave at Speed</source>
        <translation>全速离开</translation>
    </message>
    <message>
        <source>Burst away, and come to rest on the next key</source>
        <translation>猛然离开，在下一关键帧停稳</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>过冲</translation>
    </message>
    <message>
        <source>Go past the next key, and come back</source>
        <translation>越过下一关键帧再回来</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Carry on a little the way that it came, and then settle</source>
        <translation>沿来时的方向再走一点，然后停稳</translation>
    </message>
    <message>
        <source>Go at one speed</source>
        <translation>匀速运动</translation>
    </message>
    <message>
        <source>Stay, and jump at the next key</source>
        <translation>保持不动，到下一关键帧时跳变</translation>
    </message>
    <message>
        <source>Follow the handles in the curve editor</source>
        <translation>按曲线编辑器中的手柄变化</translation>
    </message>
    <message>
        <source>Moving Hold</source>
        <translation>动态保持</translation>
    </message>
    <message>
        <source>Hold the last pose until the playhead, and keep it drifting</source>
        <translation>把上一个姿势保持到播放头，并让它持续漂移</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Shake between the selected keys; or shake the selection, over the range or from the playhead</source>
        <translation>在所选关键帧之间抖动；或让所选对象在范围内或从播放头起抖动</translation>
    </message>
    <message>
        <source>Remove Shake</source>
        <translation>移除抖动</translation>
    </message>
    <message>
        <source>Paste keys on the selection</source>
        <translation>把关键帧粘贴到所选对象上</translation>
    </message>
</context>
<context>
    <name>tendril::KeyCurve</name>
    <message>
        <source>Curve Editor</source>
        <translation>曲线编辑器</translation>
    </message>
    <message>
        <source>Nothing is keyed. Click the diamond beside a number in the inspector.</source>
        <translation>还没有关键帧。请单击检查器中数值旁的菱形。</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Change Easing</source>
        <translation>更改缓动</translation>
    </message>
    <message>
        <source>Resize Shake</source>
        <translation>调整抖动幅度</translation>
    </message>
</context>
<context>
    <name>tendril::KeyRows</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>缩放关键帧</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
</context>
<context>
    <name>tendril::KindTiles</name>
    <message>
        <source>Tentacles</source>
        <translation>触手</translation>
    </message>
    <message>
        <source>Slithers</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Rooted</source>
        <translation>扎根</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>蹦跳</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>四足</translation>
    </message>
    <message>
        <source>Two legs</source>
        <translation>双足</translation>
    </message>
    <message>
        <source>Crawls</source>
        <translation>爬行</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What the picture shows. The likeliest comes first</source>
        <translation>图片画的是什么。最可能的排在最前</translation>
    </message>
</context>
<context>
    <name>tendril::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>What is made of the selected layers</source>
        <translation>所选图层用作什么</translation>
    </message>
    <message>
        <source>Select layers to merge, skip or retype</source>
        <translation>选择要合并、跳过或更改类型的图层</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1（已移除）</translation>
    </message>
    <message>
        <source>Change the Use of a Layer</source>
        <translation>更改图层的用途</translation>
    </message>
</context>
<context>
    <name>tendril::LiveBar</name>
    <message>
        <source>Take to try</source>
        <translation>要试播的镜次</translation>
    </message>
    <message>
        <source>The take to play on the creature. Ctrl with a digit plays one of the first nine.</source>
        <translation>要在生物上播放的镜次。按 Ctrl 加数字键可播放前九个之一。</translation>
    </message>
    <message>
        <source>Try takes</source>
        <translation>试播镜次</translation>
    </message>
    <message>
        <source>&amp;Try Take</source>
        <translation>试播镜次(&amp;T)</translation>
    </message>
    <message>
        <source>Play the chosen take on the live creature, as a game would</source>
        <translation>像游戏中那样，在实时生物上播放所选镜次</translation>
    </message>
    <message>
        <source>&amp;Stop Trying</source>
        <translation>停止试播(&amp;S)</translation>
    </message>
    <message>
        <source>Fade out the take on the chosen layer of the live creature</source>
        <translation>淡出实时生物所选层上的镜次</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试播</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Try Take &amp;%1</source>
        <translation>试播镜次 &amp;%1</translation>
    </message>
    <message>
        <source>Play this take on the live creature, as a game would</source>
        <translation>像游戏中那样，在实时生物上播放此镜次</translation>
    </message>
    <message>
        <source>In</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>How long the take takes to fade in</source>
        <translation>镜次淡入所需的时间</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>How long it takes to fade out, after its end or when it is stopped</source>
        <translation>结束后或被停止时，淡出所需的时间</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>A take replaces the one on its layer, and lies over those on lower ones</source>
        <translation>镜次会取代同一层上的镜次，并叠加在较低各层之上</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The take&apos;s path moves the head, in place of your steering</source>
        <translation>由镜次的路径移动头部，取代你的操控</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>The pointer aims an attack, as a game would, in place of steering</source>
        <translation>像游戏中那样用指针瞄准攻击，而不是操控移动</translation>
    </message>
</context>
<context>
    <name>tendril::MainWindow</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>tendril::MoveGallery</name>
    <message>
        <source>There is no creature. Add one with Add &gt; Creature.</source>
        <translation>没有生物。请通过“添加 &gt; 生物”添加。</translation>
    </message>
    <message>
        <source>Cannot Read the Moves</source>
        <translation>无法读取招式</translation>
    </message>
    <message>
        <source>Add Moves</source>
        <translation>添加招式</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Add These</source>
        <translation>添加所选</translation>
    </message>
    <message>
        <source>A whole set is chosen. Click a move to add it to the set, or to leave it out.</source>
        <translation>已选好一整套。点击某个招式可将它加入或移出。</translation>
    </message>
    <message>
        <source>From Another Project…</source>
        <translation>来自其他项目…</translation>
    </message>
    <message>
        <source>Fit its takes to this creature</source>
        <translation>把它的镜次适配到这个生物</translation>
    </message>
    <message>
        <source>Moves from Another Project</source>
        <translation>来自其他项目的招式</translation>
    </message>
    <message>
        <source>Tendril projects (*.tendril)</source>
        <translation>Tendril 项目 (*.tendril)</translation>
    </message>
    <message>
        <source>That project has no takes.</source>
        <translation>该项目没有镜次。</translation>
    </message>
    <message>
        <source>These found no match, so their keys were left out: %1</source>
        <translation>这些部件没有匹配项，其关键帧已略去：%1</translation>
    </message>
</context>
<context>
    <name>tendril::NumberField</name>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>tendril::ObjectTree</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>tendril::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>tendril::Playback</name>
    <message>
        <source>This take is locked. Unlock it, or record a new take.</source>
        <translation>此镜次已锁定。请解锁，或录制新的镜次。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
</context>
<context>
    <name>tendril::PoseActions</name>
    <message>
        <source>&amp;Key Pose</source>
        <translation>设姿势关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Hold the selected chains, or a whole creature&apos;s, as they look now</source>
        <translation>让选中的链或整个生物的链保持现在的样子</translation>
    </message>
    <message>
        <source>&amp;Let Go</source>
        <translation>放开(&amp;L)</translation>
    </message>
    <message>
        <source>Key a weight of 0: the chain keeps its speed, and chases its pose by itself</source>
        <translation>把权重设为 0 的关键帧：链保持速度，自行追随姿势</translation>
    </message>
    <message>
        <source>&amp;Back to Rest</source>
        <translation>回到静止形状(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Smooth Shape</source>
        <translation>平滑形状(&amp;S)</translation>
    </message>
    <message>
        <source>Even out the kinks of a pose, or in Rig of a rest shape</source>
        <translation>抹平姿势中的折角；在绑定模式下则抹平静止形状</translation>
    </message>
    <message>
        <source>&amp;Mirror Pose</source>
        <translation>镜像姿势(&amp;M)</translation>
    </message>
    <message>
        <source>Give the pose to the other side</source>
        <translation>把姿势交给另一侧</translation>
    </message>
    <message>
        <source>Pose Copies &amp;Together</source>
        <translation>所有副本一起摆姿势(&amp;T)</translation>
    </message>
    <message>
        <source>Off, only the copy that was clicked is posed</source>
        <translation>关闭时，只为单击的那个副本摆姿势</translation>
    </message>
    <message>
        <source>&amp;Copy Pose</source>
        <translation>复制姿势(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Pose</source>
        <translation>粘贴姿势(&amp;P)</translation>
    </message>
    <message>
        <source>Sa&amp;ve Pose…</source>
        <translation>保存姿势(&amp;V)…</translation>
    </message>
    <message>
        <source>Keep it in the project under a name</source>
        <translation>命名后保存在项目中</translation>
    </message>
    <message>
        <source>Appl&amp;y Pose</source>
        <translation>应用姿势(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Forget Pose</source>
        <translation>删除姿势(&amp;F)</translation>
    </message>
    <message>
        <source>Forget Pose</source>
        <translation>删除姿势</translation>
    </message>
    <message>
        <source>&amp;Hit Here</source>
        <translation>在此受击(&amp;H)</translation>
    </message>
    <message>
        <source>Knock the creature back at the playhead; drag the arrow to aim it</source>
        <translation>在播放头处击退生物；拖动箭头调整方向</translation>
    </message>
    <message>
        <source>&amp;Rig</source>
        <translation>绑定(&amp;R)</translation>
    </message>
    <message>
        <source>Edits change the rig, and so every take</source>
        <translation>修改会改变绑定，因而影响所有镜次</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Edits are keys at the playhead, in this take alone</source>
        <translation>修改即为播放头处的关键帧，只影响此镜次</translation>
    </message>
    <message>
        <source>No poses are saved</source>
        <translation>尚未保存姿势</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>保存姿势</translation>
    </message>
    <message>
        <source>The pose&apos;s name:</source>
        <translation>姿势名称：</translation>
    </message>
    <message>
        <source>Add Hit</source>
        <translation>添加受击</translation>
    </message>
    <message>
        <source>Key the rig&apos;s own shape, place and size for the selection</source>
        <translation>以绑定本身的形状、位置和大小为所选对象设置关键帧</translation>
    </message>
    <message>
        <source>&amp;Jump Here</source>
        <translation>在此跳跃(&amp;J)</translation>
    </message>
    <message>
        <source>Crouch at the playhead, jump and land</source>
        <translation>在播放头处下蹲、起跳并落地</translation>
    </message>
    <message>
        <source>Tur&amp;n Round Here</source>
        <translation>在此转身(&amp;N)</translation>
    </message>
    <message>
        <source>Face the other way from the playhead on</source>
        <translation>从播放头起面向另一侧</translation>
    </message>
    <message>
        <source>S&amp;ever Here</source>
        <translation>在此切断(&amp;E)</translation>
    </message>
    <message>
        <source>Cut the selected chains off at the playhead; drag the mark to move the cut</source>
        <translation>在播放头处切断所选链条；拖动标记可移动切口</translation>
    </message>
    <message>
        <source>Add Jump</source>
        <translation>添加跳跃</translation>
    </message>
    <message>
        <source>Its Facing is rotate, so it has no left and right. Turn it with the ring.</source>
        <translation>它的朝向方式是旋转，没有左右之分。请用圆环转动它。</translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>转身</translation>
    </message>
    <message>
        <source>Select a chain to sever.</source>
        <translation>请选择要切断的链条。</translation>
    </message>
    <message>
        <source>Sever</source>
        <translation>切断</translation>
    </message>
</context>
<context>
    <name>tendril::Preferences</name>
    <message>
        <source>Light T&amp;heme</source>
        <translation>浅色主题(&amp;H)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>This translation is model-made</source>
        <translation>此翻译由 AI 模型生成</translation>
    </message>
</context>
<context>
    <name>tendril::PropertyForm</name>
    <message>
        <source>%1, default %2 %3</source>
        <translation>%1，默认 %2 %3</translation>
    </message>
    <message>
        <source>A unit (u) is a square of the grid: 100 pixels</source>
        <translation>一个单位 (u) 是网格的一格：100 像素</translation>
    </message>
    <message>
        <source>Show fewer settings</source>
        <translation>收起更多设置</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more settings</source>
        <translation>
            <numerusform>显示另外 %n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>Add or remove a key at the playhead</source>
        <translation>在播放头处添加或移除关键帧</translation>
    </message>
    <message>
        <source>Strength running</source>
        <comment>The longest label, which sets the width of all</comment>
        <translation>奔跑时的强度</translation>
    </message>
    <message>
        <source>Reset to the default, or in Animate to the rig&apos;s value</source>
        <translation>重置为默认值；在动画模式下则重置为绑定中的值</translation>
    </message>
</context>
<context>
    <name>tendril::RigActions</name>
    <message>
        <source>Choose an Image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translation>添加道具</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selection and whatever is rooted on it</source>
        <translation>删除所选内容及依附于它的一切</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Earlier in the list, which is further back</source>
        <translation>在列表中前移，即画得更靠后</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Later in the list, which is further forward</source>
        <translation>在列表中后移，即画得更靠前</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>隐藏或显示(&amp;H)</translation>
    </message>
    <message>
        <source>Hidden things are not exported</source>
        <translation>隐藏的内容不会导出</translation>
    </message>
    <message>
        <source>&amp;Break Copies Apart</source>
        <translation>拆分副本(&amp;B)</translation>
    </message>
    <message>
        <source>Make each copy and mirror image a part of its own</source>
        <translation>将每个副本和镜像变为独立部件</translation>
    </message>
    <message>
        <source>Break Apart</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>A place for controls to reach or look at. Drag it, key it, or select it and record</source>
        <translation>供控制器伸向或注视的位置。可拖动、设关键帧，或选中后录制</translation>
    </message>
    <message>
        <source>Something for chains to collide with or grab</source>
        <translation>供链碰撞或抓取的物体</translation>
    </message>
    <message>
        <source>&amp;Tentacle</source>
        <translation>触手(&amp;T)</translation>
    </message>
    <message>
        <source>Add a chain to the creature&apos;s head</source>
        <translation>在生物的头部添加一条链</translation>
    </message>
    <message>
        <source>&amp;Branch</source>
        <translation>分支(&amp;B)</translation>
    </message>
    <message>
        <source>Add a chain rooted on the selected part: a fin, a wing, a fork</source>
        <translation>在所选部件上添加一条链：鳍、翅膀或分叉</translation>
    </message>
    <message>
        <source>&amp;Legs</source>
        <translation>腿(&amp;L)</translation>
    </message>
    <message>
        <source>Add a pair of walking legs to the selected part</source>
        <translation>在所选部件上添加一对行走的腿</translation>
    </message>
    <message>
        <source>&amp;Attachment</source>
        <translation>附件(&amp;A)</translation>
    </message>
    <message>
        <source>Add a rigid shape or picture to the selected part</source>
        <translation>在所选部件上添加刚性形状或图片</translation>
    </message>
    <message>
        <source>&amp;Socket</source>
        <translation>挂点(&amp;S)</translation>
    </message>
    <message>
        <source>Add a named place on the selected part, for a hitbox or an effect in your game</source>
        <translation>在所选部件上添加命名位置，用于游戏中的判定框或特效</translation>
    </message>
    <message>
        <source>&amp;Creature</source>
        <translation>生物(&amp;C)</translation>
    </message>
    <message>
        <source>Add another creature</source>
        <translation>添加另一个生物</translation>
    </message>
    <message>
        <source>Add Creature</source>
        <translation>添加生物</translation>
    </message>
    <message>
        <source>C&amp;ircle Prop</source>
        <translation>圆形道具(&amp;I)</translation>
    </message>
    <message>
        <source>Ca&amp;psule Prop</source>
        <translation>胶囊道具(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Floor</source>
        <translation>地面(&amp;F)</translation>
    </message>
    <message>
        <source>Tar&amp;get</source>
        <translation>目标(&amp;G)</translation>
    </message>
    <message>
        <source>Back&amp;drop Picture…</source>
        <translation>背景图片(&amp;D)…</translation>
    </message>
    <message>
        <source>A backdrop or a reference behind the scene. Tick In exports to export it too</source>
        <translation>场景后方的背景或参考图。勾选“包含在导出中”即可一并导出</translation>
    </message>
    <message>
        <source>The selected chain&apos;s tip goes to a target</source>
        <translation>所选链的末端伸向目标</translation>
    </message>
    <message>
        <source>The selected chain bends at one knee to reach a target</source>
        <translation>所选链在一处膝关节弯曲以触及目标</translation>
    </message>
    <message>
        <source>The selected head or attachment, or its eyes, look at a target</source>
        <translation>所选头部、附件或其眼睛看向目标</translation>
    </message>
    <message>
        <source>The first thing selected follows the second, rigidly or on a spring</source>
        <translation>先选的对象跟随后选的对象，可刚性也可带弹性</translation>
    </message>
    <message>
        <source>The selected chain takes a prop, carries it and throws it</source>
        <translation>所选链抓起道具，携带并投掷它</translation>
    </message>
    <message>
        <source>The selected chain&apos;s far end is tied to a target, and it hangs between</source>
        <translation>所选链的远端系在目标上，链悬垂于两端之间</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>重新排序</translation>
    </message>
    <message>
        <source>Select a creature, a part or a prop to copy. Takes and controls can be duplicated.</source>
        <translation>请选择要复制的生物、部件或道具。镜次和控制器可以创建副本。</translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1</source>
        <translation>无法粘贴剪贴板内容：%1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Neck and Head</source>
        <translation>颈和头(&amp;N)</translation>
    </message>
    <message>
        <source>Add a neck that carries a head. Add an Aim to make it look at things</source>
        <translation>添加带有头的颈。再添加“瞄准”可让它注视目标</translation>
    </message>
    <message>
        <source>&amp;Jaw</source>
        <translation>下颌(&amp;J)</translation>
    </message>
    <message>
        <source>Add a jaw to the head, which the creature&apos;s Jaw opens</source>
        <translation>给头添加下颌，由生物的“下颌”属性张开</translation>
    </message>
    <message>
        <source>Ar&amp;ms</source>
        <translation>手臂(&amp;M)</translation>
    </message>
    <message>
        <source>Add a pair of arms with elbows to the selected part</source>
        <translation>给所选部件添加一对带肘的手臂</translation>
    </message>
    <message>
        <source>&amp;Wings</source>
        <translation>翅膀(&amp;W)</translation>
    </message>
    <message>
        <source>Add a pair of beating wings to the selected part</source>
        <translation>给所选部件添加一对扇动的翅膀</translation>
    </message>
    <message>
        <source>B&amp;endable Torso</source>
        <translation>可弯曲的躯干(&amp;E)</translation>
    </message>
    <message>
        <source>Turn the creature&apos;s own figure into a spine that can be posed</source>
        <translation>把生物自身的图形变成可摆姿势的脊柱</translation>
    </message>
    <message>
        <source>&amp;Moves…</source>
        <translation>招式(&amp;M)…</translation>
    </message>
    <message>
        <source>Add attacks, a roar, a hurt, a death and more, fitted to this creature</source>
        <translation>添加适配此生物的攻击、咆哮、受伤、死亡等招式</translation>
    </message>
</context>
<context>
    <name>tendril::SafetyPrompts</name>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;V)…</translation>
    </message>
    <message>
        <source>Work that was open when Tendril last stopped without closing</source>
        <translation>Tendril 上次意外退出时打开的工作</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>没有可恢复的内容。</translation>
    </message>
    <message>
        <source>Already Open</source>
        <translation>已经打开</translation>
    </message>
    <message>
        <source>%1 is already open in another Tendril window. What is saved in one will show in the other; use Save As to work on a copy.</source>
        <translation>%1 已在另一个 Tendril 窗口中打开。在一个窗口保存的内容会出现在另一个窗口；如需编辑副本，请使用“另存为”。</translation>
    </message>
    <message>
        <source>an untitled project</source>
        <translation>未命名项目</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Tendril stopped without closing, with unsaved work on %1 from %2.</source>
        <translation>Tendril 意外退出，%1 有 %2 的未保存工作。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Cannot Recover</source>
        <translation>无法恢复</translation>
    </message>
    <message>
        <source>The file changed on disk, and has been reloaded. Undo brings back what was here.</source>
        <translation>文件已在磁盘上更改，并已重新载入。撤销可找回之前的内容。</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>文件已在磁盘上更改</translation>
    </message>
    <message>
        <source>%1

Your work is still open.</source>
        <translation>%1

你的工作仍然打开。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved changes. Reloading can be undone.</source>
        <translation>%1 已在磁盘上更改，而你有未保存的更改。重新载入可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
</context>
<context>
    <name>tendril::ShortcutSheet</name>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>W A S D, arrows</source>
        <translation>W A S D、方向键</translation>
    </message>
    <message>
        <source>Move a creature that steers by keys</source>
        <translation>移动以按键操控的生物</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Hold to grab, let go to throw</source>
        <translation>按住抓取，松开投掷</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Right drag, two fingers</source>
        <translation>右键拖动、双指滑动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入选择</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Snap a handle, or free it</source>
        <translation>吸附控制柄，或解除吸附</translation>
    </message>
    <message>
        <source>Cancel, or go back to editing</source>
        <translation>取消，或回到编辑</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+拖动</translation>
    </message>
    <message>
        <source>Scrub between frames</source>
        <translation>在帧与帧之间拖动</translation>
    </message>
    <message>
        <source>Shift+wheel</source>
        <translation>Shift+滚轮</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Choose a key&apos;s easing</source>
        <translation>选择关键帧的缓动</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Change a number finely</source>
        <translation>微调数值</translation>
    </message>
    <message>
        <source>Type a number, a curve or a gradient</source>
        <translation>输入数值、曲线或渐变</translation>
    </message>
    <message>
        <source>Drag on nothing</source>
        <translation>在空白处拖动</translation>
    </message>
    <message>
        <source>Select with a box</source>
        <translation>框选</translation>
    </message>
</context>
<context>
    <name>tendril::SkeletonBars</name>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>Change the View</source>
        <translation>更改视角</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Which frame of the strip is used</source>
        <translation>使用序列图的哪一帧</translation>
    </message>
    <message>
        <source>Change the Frame</source>
        <translation>更改帧</translation>
    </message>
    <message>
        <source>Guess Again</source>
        <translation>重新推测</translation>
    </message>
    <message>
        <source>Drop every edit of the skeleton and the pixels</source>
        <translation>放弃对骨架和像素的所有修改</translation>
    </message>
    <message>
        <source>Replace Picture…</source>
        <translation>替换图片…</translation>
    </message>
    <message>
        <source>Use another picture, such as a recoloured one, and keep the rig and the takes</source>
        <translation>改用另一张图片（例如换色版），并保留绑定和镜次</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>图钉</translation>
    </message>
    <message>
        <source>Drag pins, and draw limbs from root to tip</source>
        <translation>拖动图钉，或从根部到末端画出肢体</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Paint pixels into the selected limb or the body</source>
        <translation>把像素涂给选中的肢体或身体</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Paint what must not bend, such as a weapon</source>
        <translation>涂出不能弯曲的部分，例如武器</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint what is no part of the creature</source>
        <translation>涂掉不属于生物的部分</translation>
    </message>
    <message>
        <source>Keep Only</source>
        <translation>仅保留</translation>
    </message>
    <message>
        <source>Draw a lasso round the creature, to leave the rest out</source>
        <translation>用套索圈出生物，去除其余部分</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw round pixels instead of painting over them</source>
        <translation>圈选像素，而不是涂抹</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Change a Role</source>
        <translation>更改角色</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>置后数量</translation>
    </message>
    <message>
        <source>Put the limb behind the body</source>
        <translation>把肢体放到身体后面</translation>
    </message>
    <message>
        <source>Put Behind</source>
        <translation>置于后方</translation>
    </message>
    <message>
        <source>Put in Front</source>
        <translation>置于前方</translation>
    </message>
    <message>
        <source>Swap Ends</source>
        <translation>首尾对调</translation>
    </message>
    <message>
        <source>For a limb that hangs from the wrong end</source>
        <translation>用于根部与末端颠倒的肢体</translation>
    </message>
    <message>
        <source>Remove Limb</source>
        <translation>移除肢体</translation>
    </message>
    <message>
        <source>Leave its pixels on the body</source>
        <translation>它的像素留在身体上</translation>
    </message>
</context>
<context>
    <name>tendril::SkeletonEditor</name>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Draw a Limb</source>
        <translation>画肢体</translation>
    </message>
    <message>
        <source>Remove Limb</source>
        <translation>移除肢体</translation>
    </message>
    <message>
        <source>First click the limb or the body that is to have the pixels.</source>
        <translation>请先点击要得到这些像素的肢体或身体。</translation>
    </message>
    <message>
        <source>Give Pixels</source>
        <translation>分配像素</translation>
    </message>
    <message>
        <source>Make Pixels Rigid</source>
        <translation>把像素设为刚性</translation>
    </message>
    <message>
        <source>Erase Pixels</source>
        <translation>擦除像素</translation>
    </message>
    <message>
        <source>Keep Only These Pixels</source>
        <translation>仅保留这些像素</translation>
    </message>
    <message>
        <source>Change the Kind</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>Guess Again</source>
        <translation>重新推测</translation>
    </message>
    <message>
        <source>Select a creature that was made from a picture.</source>
        <translation>请选择一个由图片生成的生物。</translation>
    </message>
    <message>
        <source>Replace the Picture</source>
        <translation>替换图片</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>图像 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot Replace the Picture</source>
        <translation>无法替换图片</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基点</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头</translation>
    </message>
    <message>
        <source>Drag the arrow to where the creature faces, or click it to turn it round</source>
        <translation>把箭头拖向生物的朝向，或点击它来掉转方向</translation>
    </message>
</context>
<context>
    <name>tendril::SkeletonView</name>
    <message>
        <source>Skeleton</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>This creature was not made from a picture. Drop one here, or use File &gt; New from Picture</source>
        <translation>此生物不是由图片生成的。请将图片拖到这里，或使用“文件 &gt; 从图片新建”</translation>
    </message>
    <message>
        <source>Drag a pin  ·  Draw from a root to a tip to add a limb  ·  Double-click adds or removes a pin</source>
        <translation>拖动图钉  ·  从根部画到末端可添加肢体  ·  双击可添加或移除图钉</translation>
    </message>
    <message>
        <source>Draw a lasso round the pixels</source>
        <translation>用套索圈出像素</translation>
    </message>
    <message>
        <source>Paint over the pixels  ·  Zoom in for a finer brush</source>
        <translation>涂抹像素  ·  放大可得到更细的笔刷</translation>
    </message>
    <message>
        <source>Change the Front</source>
        <translation>更改朝向</translation>
    </message>
    <message>
        <source>Move a Pin</source>
        <translation>移动图钉</translation>
    </message>
    <message>
        <source>Add a Pin</source>
        <translation>添加图钉</translation>
    </message>
    <message>
        <source>Remove a Pin</source>
        <translation>移除图钉</translation>
    </message>
    <message>
        <source>Cutting the picture…</source>
        <translation>正在分割图片…</translation>
    </message>
</context>
<context>
    <name>tendril::StatusBar</name>
    <message>
        <source>Exporting %p%</source>
        <translation>正在导出 %p%</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消导出</translation>
    </message>
</context>
<context>
    <name>tendril::TakeActions</name>
    <message>
        <source>Length in seconds, or in frames as in 24f. One cycle of the legs takes %1 s:</source>
        <translation>长度，单位为秒，或写成 24f 表示帧数。腿走完一个周期需 %1 秒：</translation>
    </message>
    <message>
        <source>Length in seconds, or in frames as in 24f:</source>
        <translation>长度，单位为秒，或写成 24f 表示帧数：</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length from 0.01 s to an hour.</source>
        <translation>“%1”不是 0.01 秒到一小时之间的长度。</translation>
    </message>
    <message>
        <source>New Take</source>
        <translation>新建镜次</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Straight &amp;Line…</source>
        <translation>直线(&amp;L)…</translation>
    </message>
    <message>
        <source>The creature goes straight ahead at its speed</source>
        <translation>生物以其速度直线前进</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>&amp;Hover…</source>
        <translation>悬停(&amp;H)…</translation>
    </message>
    <message>
        <source>The creature bobs gently where it is</source>
        <translation>生物在原地轻轻浮动</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>悬停</translation>
    </message>
    <message>
        <source>&amp;Idle…</source>
        <translation>待机(&amp;I)…</translation>
    </message>
    <message>
        <source>The body stays pinned at home, and only its parts move</source>
        <translation>身体固定在原位，只有部件在动</translation>
    </message>
    <message>
        <source>&amp;One-shot…</source>
        <translation>单次动作(&amp;O)…</translation>
    </message>
    <message>
        <source>A blank take that starts from and ends in the idle, to pose an attack or a hit in</source>
        <translation>从待机开始并回到待机的空白镜次，用来摆攻击或受击的姿势</translation>
    </message>
    <message>
        <source>One-shot</source>
        <translation>单次动作</translation>
    </message>
    <message>
        <source>Show as &amp;Ghost</source>
        <translation>显示为虚影(&amp;G)</translation>
    </message>
    <message>
        <source>Show this take faintly behind any other, to compare them</source>
        <translation>在其他镜次后面淡淡地显示此镜次，以便比较</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>锁定(&amp;K)</translation>
    </message>
    <message>
        <source>Keep the rig as it is now for this take, whatever is edited later</source>
        <translation>为此镜次保留当前的绑定，不受以后编辑的影响</translation>
    </message>
    <message>
        <source>Lock Take</source>
        <translation>锁定镜次</translation>
    </message>
    <message>
        <source>Unlock Take</source>
        <translation>解锁镜次</translation>
    </message>
    <message>
        <source>&amp;Duplicate Take</source>
        <translation>复制镜次(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate Take</source>
        <translation>复制镜次</translation>
    </message>
    <message>
        <source>Duplicate as a &amp;Run</source>
        <translation>复制为奔跑(&amp;R)</translation>
    </message>
    <message>
        <source>A copy in which Shift is held all the way</source>
        <translation>全程按住 Shift 的副本</translation>
    </message>
    <message>
        <source>Duplicate as a Run</source>
        <translation>复制为奔跑</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星标</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>删除镜次</translation>
    </message>
    <message>
        <source>Join Takes</source>
        <translation>连接镜次</translation>
    </message>
    <message>
        <source>&amp;Join With</source>
        <translation>连接到(&amp;J)</translation>
    </message>
    <message>
        <source>A named event at the playhead, which exports carry. Double-click it to rename it</source>
        <translation>在播放头处添加命名事件，导出时会带上。双击可重命名</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Select a chain and use Add &gt; Grab first.</source>
        <translation>请先选择一条链，并使用“添加 &gt; 抓取”。</translation>
    </message>
    <message>
        <source>Grab Here</source>
        <translation>在此抓取</translation>
    </message>
    <message>
        <source>The chain has the prop at the playhead</source>
        <translation>链在播放头处抓住道具</translation>
    </message>
    <message>
        <source>Let Go Here</source>
        <translation>在此松开</translation>
    </message>
    <message>
        <source>The chain lets go of the prop at the playhead</source>
        <translation>链在播放头处松开道具</translation>
    </message>
    <message>
        <source>&amp;Trim to Range</source>
        <translation>修剪到范围(&amp;T)</translation>
    </message>
    <message>
        <source>Keep only the marked range; what is cut from the start stays as pre-roll</source>
        <translation>只保留标记的范围；开头剪去的部分仍作为预演</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>修剪</translation>
    </message>
    <message>
        <source>Sp&amp;lit at Playhead</source>
        <translation>在播放头处分割(&amp;L)</translation>
    </message>
    <message>
        <source>Make two takes of this one</source>
        <translation>将此镜次一分为二</translation>
    </message>
    <message>
        <source>Move the playhead to where the take should be split.</source>
        <translation>请将播放头移到要分割的位置。</translation>
    </message>
    <message>
        <source>Split Take</source>
        <translation>分割镜次</translation>
    </message>
    <message>
        <source>&amp;Convert Path to Keys</source>
        <translation>将路径转为关键帧(&amp;C)</translation>
    </message>
    <message>
        <source>Replace the recording with a few keys that can be dragged</source>
        <translation>用少量可拖动的关键帧替换录制</translation>
    </message>
    <message>
        <source>Convert Path to Keys</source>
        <translation>将路径转为关键帧</translation>
    </message>
    <message>
        <source>%1 s to %2 s (ends %3 px apart)</source>
        <translation>%1 秒至 %2 秒（首尾相距 %3 像素）</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>This take is too short to search</source>
        <translation>此镜次太短，无法搜索</translation>
    </message>
    <message>
        <source>Suggest Loop &amp;Points</source>
        <translation>建议循环点(&amp;P)</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>循环(&amp;O)</translation>
    </message>
    <message>
        <source>Range Starts Here</source>
        <translation>范围从此开始</translation>
    </message>
    <message>
        <source>Mark Range</source>
        <translation>标记范围</translation>
    </message>
    <message>
        <source>Range Ends Here</source>
        <translation>范围到此结束</translation>
    </message>
    <message>
        <source>Clear Range</source>
        <translation>清除范围</translation>
    </message>
    <message>
        <source>In Pl&amp;ace</source>
        <translation>原地(&amp;A)</translation>
    </message>
    <message>
        <source>Add &amp;Marker…</source>
        <translation>添加标记(&amp;M)…</translation>
    </message>
    <message>
        <source>Save to Librar&amp;y</source>
        <translation>保存到库(&amp;Y)</translation>
    </message>
    <message>
        <source>Offer this take in Add &gt; Moves, for any creature</source>
        <translation>在“添加 &gt; 招式”中为任何生物提供此镜次</translation>
    </message>
    <message>
        <source>Add &gt; Moves now offers &quot;%1&quot;.</source>
        <translation>“添加 &gt; 招式”现已提供“%1”。</translation>
    </message>
    <message>
        <source>Cannot Save the Take</source>
        <translation>无法保存镜次</translation>
    </message>
</context>
<context>
    <name>tendril::TimeCanvas</name>
    <message>
        <source>Drag the ruler to scrub, and the strip above it to mark a range. The wheel zooms; Shift and the wheel scroll.</source>
        <translation>拖动标尺浏览，拖动其上方的条带标记范围。滚轮缩放；Shift 加滚轮滚动。</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>No takes yet. Press R, move about, and press R again.</source>
        <translation>还没有镜次。按 R，四处移动，再按一次 R。</translation>
    </message>
    <message>
        <source>Mark Range</source>
        <translation>标记范围</translation>
    </message>
</context>
<context>
    <name>tendril::Timeline</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>seam %1 px · %n frames</source>
        <translation>
            <numerusform>接缝 %1 像素 · %n 帧</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had not quite settled after %n cycles, so the rest of the gap was spread over the loop.</source>
        <translation>
            <numerusform>经过 %n 个周期仍未完全稳定，剩余的差距已分摊到整个循环。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It repeated by itself after %n cycles.</source>
        <translation>
            <numerusform>经过 %n 个周期后自然重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings: %1</source>
        <translation>
            <numerusform>%n 条警告：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Recording options</source>
        <translation>录制选项</translation>
    </message>
    <message>
        <source>Layers, punch-in, slow recording and the countdown</source>
        <translation>分层、补录、慢速录制和倒计时</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>镜次</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Count in frames instead of seconds</source>
        <translation>以帧而非秒计数</translation>
    </message>
    <message>
        <source>Fit the Take</source>
        <translation>适配镜次</translation>
    </message>
    <message>
        <source>Show all of the take; the wheel zooms</source>
        <translation>显示整个镜次；滚轮可缩放</translation>
    </message>
    <message>
        <source>Curve Editor</source>
        <translation>曲线编辑器</translation>
    </message>
    <message>
        <source>Show the rows that were clicked as curves</source>
        <translation>把单击过的行显示为曲线</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Shape the move that leaves the selected keys, or that leads to the playhead</source>
        <translation>调整从所选关键帧出发、或通向播放头的那段运动</translation>
    </message>
</context>
<context>
    <name>tendril::TimelineState</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Select keys or markers to copy. A path&apos;s keys cannot be copied.</source>
        <translation>请选择要复制的关键帧或标记。路径的关键帧无法复制。</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>Change Easing</source>
        <translation>更改缓动</translation>
    </message>
    <message>
        <source>Moving Hold</source>
        <translation>动态保持</translation>
    </message>
    <message>
        <source>Key a pose first, and then go to where its hold should end.</source>
        <translation>请先为姿势设置关键帧，再移到保持结束的位置。</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Select what should shake, or the keys to shake between.</source>
        <translation>请选择要抖动的对象，或抖动两端的关键帧。</translation>
    </message>
    <message>
        <source>Remove Shake</source>
        <translation>移除抖动</translation>
    </message>
</context>
<context>
    <name>tendril::TransportActions</name>
    <message>
        <source>&amp;Record</source>
        <translation>录制(&amp;R)</translation>
    </message>
    <message>
        <source>Start or stop recording a take</source>
        <translation>开始或停止录制镜次</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>To &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Frame</source>
        <translation>上一帧(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Play the range over and over</source>
        <translation>反复播放该范围</translation>
    </message>
    <message>
        <source>Into a New Take</source>
        <translation>录入新镜次</translation>
    </message>
    <message>
        <source>As a Layer of This Take</source>
        <translation>作为此镜次的一层</translation>
    </message>
    <message>
        <source>Perform the selected creature while the others play back</source>
        <translation>表演所选生物，同时回放其他生物</translation>
    </message>
    <message>
        <source>Punch In over the Range</source>
        <translation>在范围内补录</translation>
    </message>
    <message>
        <source>Perform just the marked range again, blended in at both ends</source>
        <translation>只重新表演标记的范围，两端自动融合</translation>
    </message>
    <message>
        <source>At Full Speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>At Half Speed</source>
        <translation>半速</translation>
    </message>
    <message>
        <source>At Quarter Speed</source>
        <translation>四分之一速</translation>
    </message>
    <message>
        <source>Count Down First</source>
        <translation>先倒计时</translation>
    </message>
    <message>
        <source>&amp;Record Layer</source>
        <translation>分层录制(&amp;R)</translation>
    </message>
    <message>
        <source>Punch &amp;In</source>
        <translation>补录(&amp;I)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>tendril::ViewActions</name>
    <message>
        <source>Draw &amp;Path</source>
        <translation>绘制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Click out a path to make a take without recording</source>
        <translation>点出一条路径，无需录制即可创建镜次</translation>
    </message>
    <message>
        <source>Draw Grou&amp;nd</source>
        <translation>绘制地形(&amp;N)</translation>
    </message>
    <message>
        <source>Click out ledges, steps and slopes to collide with and walk on</source>
        <translation>点出可碰撞、可行走的平台、台阶和斜坡</translation>
    </message>
    <message>
        <source>&amp;Steer</source>
        <translation>操控(&amp;S)</translation>
    </message>
    <message>
        <source>The mouse and keys move the creature</source>
        <translation>用鼠标和按键移动生物</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Click to select, and drag handles</source>
        <translation>单击选择，并拖动控制柄</translation>
    </message>
    <message>
        <source>Draw &amp;Chain</source>
        <translation>绘制链(&amp;C)</translation>
    </message>
    <message>
        <source>Draw a stroke to make a chain with that rest shape</source>
        <translation>画一笔，生成以此为静止形状的链</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>框显所选(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the selection, or everything, in the view</source>
        <translation>使所选内容或全部内容适配视图</translation>
    </message>
    <message>
        <source>Frame &amp;Take</source>
        <translation>框显镜次(&amp;T)</translation>
    </message>
    <message>
        <source>Fit all the ground that the take covers</source>
        <translation>显示镜次经过的全部范围</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>The wheel zooms too; the middle or right button pans</source>
        <translation>滚轮也可缩放；中键或右键可平移</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Camera Fo&amp;llows</source>
        <translation>镜头跟随(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the creature in view</source>
        <translation>让生物保持在视图中</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>Handles move in tenths of a unit and steps of 15°; Ctrl does the opposite</source>
        <translation>控制柄以 0.1 单位和 15° 为步长移动；按住 Ctrl 则相反</translation>
    </message>
    <message>
        <source>Onion S&amp;kins</source>
        <translation>洋葱皮(&amp;K)</translation>
    </message>
    <message>
        <source>Show the take just before (red) and just after (green)</source>
        <translation>显示稍前（红）和稍后（绿）的姿势</translation>
    </message>
    <message>
        <source>T&amp;rail</source>
        <translation>轨迹(&amp;R)</translation>
    </message>
    <message>
        <source>Show the path of the point last clicked, with a dot for each frame</source>
        <translation>显示最后单击的点的路径，每帧一个圆点</translation>
    </message>
    <message>
        <source>Export Fra&amp;me</source>
        <translation>导出画框(&amp;M)</translation>
    </message>
    <message>
        <source>Show what the export&apos;s camera sees. Drag a side to move it, or a corner to resize it</source>
        <translation>显示导出镜头所见的范围。拖动边可移动，拖动角可调整大小</translation>
    </message>
    <message>
        <source>Exported Pi&amp;xels</source>
        <translation>导出的像素(&amp;X)</translation>
    </message>
    <message>
        <source>Show the very pixels that will be exported</source>
        <translation>显示将要导出的实际像素</translation>
    </message>
    <message>
        <source>At Keys</source>
        <translation>在关键帧处</translation>
    </message>
    <message>
        <source>Show the selection&apos;s nearest keys</source>
        <translation>显示所选对象最近的关键帧</translation>
    </message>
    <message numerus="yes">
        <source>Every %n Frames</source>
        <translation>
            <numerusform>每 %n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on Each Side</source>
        <translation>前后各 %1 个</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>图片(&amp;I)</translation>
    </message>
    <message>
        <source>Say what a picture shows, and correct its skeleton</source>
        <translation>说明图片画的是什么，并修正它的骨架</translation>
    </message>
    <message>
        <source>&amp;Hit and Hurt Shapes</source>
        <translation>攻击与受击判定形状(&amp;H)</translation>
    </message>
    <message>
        <source>Show where a game can hit each part, and in red what strikes</source>
        <translation>显示游戏可以击中各部件的位置，并以红色显示攻击部件</translation>
    </message>
</context>
<context>
    <name>tendril::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Cannot Rig the Picture</source>
        <translation>无法为图片绑定骨架</translation>
    </message>
    <message>
        <source>There is no creature. Add one with Add &gt; Creature.</source>
        <translation>没有生物。请通过“添加 &gt; 生物”添加。</translation>
    </message>
    <message>
        <source>Ctrl frees it</source>
        <translation>Ctrl 解除吸附</translation>
    </message>
    <message>
        <source>Ctrl snaps</source>
        <translation>Ctrl 吸附</translation>
    </message>
    <message>
        <source>Double-click removes it</source>
        <translation>双击可删除</translation>
    </message>
</context>
<context>
    <name>tendril::Workspace</name>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>下一个面板</translation>
    </message>
    <message>
        <source>Move the keyboard to the next panel; Tab moves within it</source>
        <translation>将键盘焦点移到下一个面板；Tab 在面板内移动</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Perform</source>
        <translation>表演(&amp;P)</translation>
    </message>
    <message>
        <source>Recording &amp;Options</source>
        <translation>录制选项(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;ose</source>
        <translation>姿势(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>镜次(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Try a Take &amp;Live</source>
        <translation>实时试播镜次(&amp;L)</translation>
    </message>
    <message>
        <source>Onion Skin Options</source>
        <translation>洋葱皮选项</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
</context>
</TS>
