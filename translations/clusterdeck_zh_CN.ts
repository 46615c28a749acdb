<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<!-- Model-translated. No native speaker has reviewed it. -->
<context>
    <name>AccountDialog</name>
    <message>
        <source>Add an Account or a User</source>
        <translation>添加账户或用户</translation>
    </message>
    <message>
        <source>&amp;Account:</source>
        <translation>账户(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;User to add to it:</source>
        <translation>要加入该账户的用户(&amp;U)：</translation>
    </message>
    <message>
        <source>Empty to add the account itself</source>
        <translation>留空则添加账户本身</translation>
    </message>
    <message>
        <source>Account a&amp;bove it:</source>
        <translation>上级账户(&amp;B)：</translation>
    </message>
    <message>
        <source>root</source>
        <translation>root</translation>
    </message>
</context>
<context>
    <name>AlertDialog</name>
    <message>
        <source>New Alert</source>
        <translation>新建告警</translation>
    </message>
    <message>
        <source>Send &amp;by:</source>
        <translation>发送方式(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>发送到(&amp;T)：</translation>
    </message>
    <message>
        <source>Send &amp;warnings too, and not only faults</source>
        <translation>除故障外也发送警告(&amp;W)</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command, a cluster, a node or a job</source>
        <translation>输入命令、集群、节点或作业</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>匹配的命令</translation>
    </message>
</context>
<context>
    <name>ConnectionPage</name>
    <message>
        <source>Where is the cluster?</source>
        <translation>集群在哪里？</translation>
    </message>
    <message>
        <source>Nothing is installed on the head node.</source>
        <translation>不会在头节点上安装任何内容。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>What ClusterDeck will call it</source>
        <translation>它在 ClusterDeck 中的名称</translation>
    </message>
    <message>
        <source>Connect over &amp;SSH (clear this on the head node itself)</source>
        <translation>通过 SSH 连接（就在头节点上时请取消勾选）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Head node:</source>
        <translation>头节点(&amp;H)：</translation>
    </message>
    <message>
        <source>Host name, or an alias from your SSH configuration</source>
        <translation>主机名，或 SSH 配置中的别名</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>用户(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Key file:</source>
        <translation>密钥文件(&amp;K)：</translation>
    </message>
    <message>
        <source>Your agent, your default keys, or a password</source>
        <translation>使用代理、默认密钥或密码</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>&amp;Jump hosts:</source>
        <translation>跳板机(&amp;J)：</translation>
    </message>
    <message>
        <source>F&amp;ail over to:</source>
        <translation>故障转移到(&amp;A)：</translation>
    </message>
    <message>
        <source>Kn&amp;own hosts:</source>
        <translation>已知主机(&amp;O)：</translation>
    </message>
    <message>
        <source>~/.ssh/known_hosts</source>
        <translation>~/.ssh/known_hosts</translation>
    </message>
    <message>
        <source>SSH con&amp;figuration:</source>
        <translation>SSH 配置(&amp;F)：</translation>
    </message>
    <message>
        <source>~/.ssh/config</source>
        <translation>~/.ssh/config</translation>
    </message>
    <message>
        <source>Use the s&amp;ystem&apos;s ssh, for Kerberos, hardware keys or host certificates</source>
        <translation>使用系统的 ssh，以支持 Kerberos、硬件密钥或主机证书(&amp;Y)</translation>
    </message>
    <message>
        <source>K&amp;eep passwords in the system&apos;s keychain</source>
        <translation>将密码保存在系统密钥环中(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;cheduler:</source>
        <translation>调度器(&amp;C)：</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Set-up &amp;line:</source>
        <translation>初始化命令(&amp;L)：</translation>
    </message>
    <message>
        <source>Runs before each command, such as: module load slurm</source>
        <translation>在每条命令之前运行，如：module load slurm</translation>
    </message>
    <message>
        <source>Make changes through su&amp;do</source>
        <translation>通过 sudo 进行更改(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Read-only: refuse every change</source>
        <translation>只读：拒绝一切更改(&amp;R)</translation>
    </message>
    <message>
        <source>Optional: user@gateway, separated by commas</source>
        <translation>可选：user@gateway，多个用英文逗号分隔</translation>
    </message>
    <message>
        <source>Other head nodes, separated by commas</source>
        <translation>其他头节点，用英文逗号分隔</translation>
    </message>
</context>
<context>
    <name>ConnectionTestPage</name>
    <message>
        <source>Connection test</source>
        <translation>连接测试</translation>
    </message>
    <message>
        <source>ClusterDeck logs in, detects the scheduler and reads the nodes. It changes nothing.</source>
        <translation>ClusterDeck 将登录、检测调度器并读取节点，不做任何更改。</translation>
    </message>
    <message>
        <source>Result of the test</source>
        <translation>测试结果</translation>
    </message>
</context>
<context>
    <name>DeferralPage</name>
    <message>
        <source>Why the job was deferred</source>
        <translation>作业被推迟的原因</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>The reservations and their overlap</source>
        <translation>预留及其重叠</translation>
    </message>
    <message>
        <source>The next page looks for the cause on the nodes.</source>
        <translation>下一页将在节点上查找起因。</translation>
    </message>
</context>
<context>
    <name>FactorsPage</name>
    <message>
        <source>&amp;Job:</source>
        <translation>作业(&amp;J)：</translation>
    </message>
    <message>
        <source>&amp;against:</source>
        <translation>对比(&amp;A)：</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>比较(&amp;O)</translation>
    </message>
    <message>
        <source>Priority by factor</source>
        <translation>各因子的优先级</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Why is one job ahead of another?</source>
        <translation>为何一个作业排在另一个之前？</translation>
    </message>
    <message>
        <source>Choose one waiting job, or two to compare.</source>
        <translation>请选择一个等待中的作业，或选择两个进行比较。</translation>
    </message>
</context>
<context>
    <name>FaultsPage</name>
    <message>
        <source>Which errors should be cleared?</source>
        <translation>要清除哪些错误？</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Cause now</source>
        <translation>起因现状</translation>
    </message>
    <message>
        <source>Scheduler&apos;s message</source>
        <translation>调度器消息</translation>
    </message>
    <message>
        <source>Faults by cause</source>
        <translation>按起因分类的故障</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Owners&apos; holds, broken dependencies and jobs that failed by themselves are cleared only if you pick them.</source>
        <translation>所有者的搁置、失效的依赖以及自身运行失败的作业，只有在您选中时才会清除。</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>重新检查(&amp;C)</translation>
    </message>
    <message>
        <source>A job will fail again if the cause of its error is still there.</source>
        <translation>起因仍然存在的作业会再次失败。</translation>
    </message>
</context>
<context>
    <name>GroupPage</name>
    <message>
        <source>Which group?</source>
        <translation>哪个伸缩组？</translation>
    </message>
    <message>
        <source>Each instance is shown with the node that it is matched to.</source>
        <translation>每个实例与其匹配的节点一同显示。</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>伸缩组(&amp;G)：</translation>
    </message>
    <message>
        <source>Read &amp;Again</source>
        <translation>重新读取(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>&amp;Retire Selected…</source>
        <translation>回收所选项(&amp;R)…</translation>
    </message>
    <message>
        <source>Jobs to replay</source>
        <translation>要重放的作业</translation>
    </message>
    <message>
        <source>The &amp;last</source>
        <translation>最近(&amp;L)</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 天</translation>
    </message>
    <message>
        <source>of the &amp;queues</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>on nodes &amp;with</source>
        <translation>每个节点(&amp;W)</translation>
    </message>
    <message>
        <source> cores</source>
        <translation> 核</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Names, separated by commas</source>
        <translation>名称，用英文逗号分隔</translation>
    </message>
</context>
<context>
    <name>HealthDialog</name>
    <message>
        <source>&amp;Nodes:</source>
        <translation>节点(&amp;N)：</translation>
    </message>
    <message>
        <source>All nodes, or a list such as n[01-16]</source>
        <translation>所有节点，或 n[01-16] 这样的列表</translation>
    </message>
    <message>
        <source>%v / %m</source>
        <translation>%v / %m</translation>
    </message>
    <message>
        <source>Chec&amp;k Now</source>
        <translation>立即检查(&amp;K)</translation>
    </message>
    <message>
        <source>Cance&amp;l</source>
        <translation>取消(&amp;L)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Only what has &amp;findings</source>
        <translation>仅显示有诊断结果的项(&amp;F)</translation>
    </message>
    <message>
        <source>Nodes by checks</source>
        <translation>各节点的检查项</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Show &amp;All Findings</source>
        <translation>显示所有诊断结果(&amp;A)</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>下线(&amp;O)…</translation>
    </message>
    <message>
        <source>Repeat Offenders</source>
        <translation>屡出问题的节点</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>HeatMapPane</name>
    <message>
        <source>First metric</source>
        <translation>第一指标</translation>
    </message>
    <message>
        <source>Second metric</source>
        <translation>第二指标</translation>
    </message>
    <message>
        <source>Third metric</source>
        <translation>第三指标</translation>
    </message>
    <message>
        <source>Group by:</source>
        <translation>分组方式：</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>My groups</source>
        <translation>我的分组</translation>
    </message>
    <message>
        <source>Zoom:</source>
        <translation>缩放：</translation>
    </message>
    <message>
        <source>Drag fully left to fit all nodes</source>
        <translation>拖到最左端可显示全部节点</translation>
    </message>
</context>
<context>
    <name>JobEditDialog</name>
    <message>
        <source>Edit Jobs</source>
        <translation>编辑作业</translation>
    </message>
    <message>
        <source>&amp;Time limit:</source>
        <translation>时限(&amp;T)：</translation>
    </message>
    <message>
        <source>Such as 12h or 2-00:00:00; +2h adds two hours</source>
        <translation>例如 12h 或 2-00:00:00；+2h 表示增加两小时</translation>
    </message>
    <message>
        <source>&amp;Memory:</source>
        <translation>内存(&amp;M)：</translation>
    </message>
    <message>
        <source>Such as 16G</source>
        <translation>例如 16G</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>队列(&amp;Q)：</translation>
    </message>
    <message>
        <source>Q&amp;OS:</source>
        <translation>QOS(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Account:</source>
        <translation>账户(&amp;A)：</translation>
    </message>
    <message>
        <source>A field that is left empty stays as it is.</source>
        <translation>留空的字段保持不变。</translation>
    </message>
</context>
<context>
    <name>LogSourcePage</name>
    <message>
        <source>What should be read?</source>
        <translation>要读取什么？</translation>
    </message>
    <message>
        <source>Reading changes nothing.</source>
        <translation>读取不会做任何更改。</translation>
    </message>
    <message>
        <source>The &amp;live cluster, with the log on its head node</source>
        <translation>实际集群及其头节点上的日志(&amp;L)</translation>
    </message>
    <message>
        <source>A lo&amp;g alone:</source>
        <translation>仅日志(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>On the &amp;head node:</source>
        <translation>在头节点上(&amp;H)：</translation>
    </message>
    <message>
        <source>F&amp;etch</source>
        <translation>获取(&amp;E)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Time &amp;zone of the log:</source>
        <translation>日志的时区(&amp;Z)：</translation>
    </message>
</context>
<context>
    <name>MailDialog</name>
    <message>
        <source>Mail Settings</source>
        <translation>邮件设置</translation>
    </message>
    <message>
        <source>SMTP &amp;server:</source>
        <translation>SMTP 服务器(&amp;S)：</translation>
    </message>
    <message>
        <source>S&amp;ecurity:</source>
        <translation>加密方式(&amp;E)：</translation>
    </message>
    <message>
        <source>STARTTLS</source>
        <translation>STARTTLS</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>None, and no login</source>
        <translation>不加密，也不登录</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>端口(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>发件人(&amp;F)：</translation>
    </message>
    <message>
        <source>hpc@example.org</source>
        <translation>hpc@example.org</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>用户(&amp;U)：</translation>
    </message>
    <message>
        <source>Empty for no login</source>
        <translation>留空则不登录</translation>
    </message>
    <message>
        <source>Pass&amp;word:</source>
        <translation>密码(&amp;W)：</translation>
    </message>
    <message>
        <source>Goes into the system&apos;s keychain</source>
        <translation>将存入系统密钥环</translation>
    </message>
    <message>
        <source>Or a password f&amp;ile:</source>
        <translation>或密码文件(&amp;I)：</translation>
    </message>
    <message>
        <source>For runs while you are logged out</source>
        <translation>用于您注销期间的运行</translation>
    </message>
    <message>
        <source>Trusted &amp;certificates:</source>
        <translation>信任的证书(&amp;C)：</translation>
    </message>
    <message>
        <source>Empty for the system&apos;s certificates</source>
        <translation>留空则使用系统证书</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>ClusterDeck</source>
        <translation>ClusterDeck</translation>
    </message>
    <message>
        <source>Welcome to ClusterDeck</source>
        <translation>欢迎使用 ClusterDeck</translation>
    </message>
    <message>
        <source>Try the &amp;practice cluster</source>
        <translation>试用练习集群(&amp;P)</translation>
    </message>
    <message>
        <source>A simulated cluster with a fault to find. Nothing real can be harmed.</source>
        <translation>一个模拟集群，其中有故障等您找出。不会损害任何真实系统。</translation>
    </message>
    <message>
        <source>&amp;Add your cluster</source>
        <translation>添加您的集群(&amp;A)</translation>
    </message>
    <message>
        <source>Connect to a head node. The scheduler is detected for you.</source>
        <translation>连接到头节点。调度器会被自动检测。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>The cluster that is shown</source>
        <translation>当前显示的集群</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>集群(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>操作(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add Cluster…</source>
        <translation>添加集群(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;move Cluster…</source>
        <translation>移除集群(&amp;M)…</translation>
    </message>
    <message>
        <source>Reset &amp;Practice Cluster</source>
        <translation>重置练习集群(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Connect Again</source>
        <translation>重新连接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About ClusterDeck</source>
        <translation>关于 ClusterDeck(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Cluster…</source>
        <translation>编辑集群(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation>保存快照(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Open Snapshot…</source>
        <translation>打开快照(&amp;O)…</translation>
    </message>
    <message>
        <source>ClusterDeck reaches a head node over SSH and installs nothing there. It shows every change before making it, and how to undo the change where that is possible.</source>
        <translation>ClusterDeck 通过 SSH 访问头节点，不会在其上安装任何内容。每项更改都会先显示再执行，能撤销的还会给出撤销方法。</translation>
    </message>
</context>
<context>
    <name>MethodPage</name>
    <message>
        <source>How far may the search go?</source>
        <translation>排查可以做到什么程度？</translation>
    </message>
    <message>
        <source>Whatever happens, the nodes are put back as they were, unless you choose to keep the culprits offline.</source>
        <translation>无论发生什么，节点都会还原为原状，除非您选择让问题节点保持离线。</translation>
    </message>
    <message>
        <source>Take suspects &amp;offline, some at a time</source>
        <translation>分批下线可疑节点(&amp;O)</translation>
    </message>
    <message>
        <source>Finds a node that does harm merely by being online. Running jobs are never killed.</source>
        <translation>可找出仅因在线就造成危害的节点。绝不会终止运行中的作业。</translation>
    </message>
    <message>
        <source>At &amp;most offline at once:</source>
        <translation>最多同时离线(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Wait for nodes to empty, up to:</source>
        <translation>等待节点上的作业结束，最长(&amp;W)：</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待时间</translation>
    </message>
    <message>
        <source>&amp;Gentle: take nothing offline, and run the probe on subsets</source>
        <translation>温和模式：不下线任何节点，在子集上运行探测(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Repeat each probe:</source>
        <translation>每次探测重复(&amp;R)：</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> 次</translation>
    </message>
    <message>
        <source>&amp;Keep the culprits offline at the end</source>
        <translation>结束时让问题节点保持离线(&amp;K)</translation>
    </message>
    <message>
        <source>Until sure</source>
        <translation>直到确定</translation>
    </message>
    <message>
        <source>“Until sure” also works for a symptom that comes and goes. With a number, a step counts as healthy after that many probes without the symptom.</source>
        <translation>“直到确定”也适用于时有时无的症状。若指定数字，则经这么多次探测均无症状后，该步骤即算正常。</translation>
    </message>
</context>
<context>
    <name>OutcomePage</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>This result was read back from the cluster. The operations log shows the commands, and lets you undo them.</source>
        <translation>这是从集群回读的结果。可在操作日志中查看命令或撤销。</translation>
    </message>
</context>
<context>
    <name>PairsRunPage</name>
    <message>
        <source>Pairwise tests</source>
        <translation>成对测试</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>下线(&amp;O)…</translation>
    </message>
    <message>
        <source>No node goes offline. A node is blamed only after it has done badly with two good nodes.</source>
        <translation>不会下线任何节点。只有与两个正常节点配对都表现不佳，节点才会被判定有问题。</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Review the Plan</source>
        <translation>审核变更计划</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>变更计划</translation>
    </message>
</context>
<context>
    <name>ProbePage</name>
    <message>
        <source>How does the symptom show?</source>
        <translation>症状如何表现？</translation>
    </message>
    <message>
        <source>The probe runs once for each step of the search.</source>
        <translation>排查的每一步运行一次探测。</translation>
    </message>
    <message>
        <source>A &amp;sweep gets too few cores</source>
        <translation>参数扫描作业分到的核太少(&amp;S)</translation>
    </message>
    <message>
        <source>A job &amp;fails</source>
        <translation>作业失败(&amp;F)</translation>
    </message>
    <message>
        <source>A job is s&amp;low</source>
        <translation>作业缓慢(&amp;L)</translation>
    </message>
    <message>
        <source>A command on the &amp;head node can tell</source>
        <translation>可用头节点上的命令判断(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;I will look myself at each step</source>
        <translation>每一步由我自己查看(&amp;I)</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>命令(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Run it:</source>
        <translation>运行方式(&amp;R)：</translation>
    </message>
    <message>
        <source>On every suspect</source>
        <translation>在每个可疑节点上运行</translation>
    </message>
    <message>
        <source>Once, in a job that holds all the suspects</source>
        <translation>在占用所有可疑节点的作业中运行一次</translation>
    </message>
    <message>
        <source>Wherever the scheduler puts it</source>
        <translation>由调度器决定运行位置</translation>
    </message>
    <message>
        <source>Sl&amp;ow after:</source>
        <translation>超过此时长即为缓慢(&amp;O)：</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Cor&amp;es to get:</source>
        <translation>应获得的核数(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Within:</source>
        <translation>时限(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Queue:</source>
        <translation>队列(&amp;Q)：</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>&amp;Give up after:</source>
        <translation>超过此时长即放弃(&amp;G)：</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Accept a queue whose jobs may &amp;preempt running ones</source>
        <translation>允许使用其作业可能抢占运行中作业的队列(&amp;P)</translation>
    </message>
    <message>
        <source>Jobs on several nodes fail or are slow, and I have a &amp;two-node test</source>
        <translation>多节点作业失败或缓慢，而我有一个双节点测试(&amp;T)</translation>
    </message>
    <message>
        <source>Fig&amp;ure after:</source>
        <translation>数值前的文本(&amp;U)：</translation>
    </message>
    <message>
        <source>A lower figure is better, as for a latenc&amp;y</source>
        <translation>数值越低越好，例如延迟(&amp;Y)</translation>
    </message>
    <message>
        <source>Give each job its whole no&amp;des, with their GPUs</source>
        <translation>让每个作业独占节点及其 GPU(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;xpected:</source>
        <translation>预期值(&amp;X)：</translation>
    </message>
    <message>
        <source>Text in the output, such as “Avg bus bandwidth”. If empty, run time is used.</source>
        <translation>输出中的文本，如“Avg bus bandwidth”。留空则按用时判断。</translation>
    </message>
    <message>
        <source>A good pair&apos;s figure, or its run time in seconds. If empty, the median is used.</source>
        <translation>正常节点对的数值或用时（秒）。留空则取中位数。</translation>
    </message>
</context>
<context>
    <name>RebootPage</name>
    <message>
        <source>Which nodes, and how many at a time?</source>
        <translation>处理哪些节点，每次几个？</translation>
    </message>
    <message>
        <source>Each node is drained first, so no job is ended.</source>
        <translation>每个节点都会先排空，因此不会终止任何作业。</translation>
    </message>
    <message>
        <source>N&amp;odes:</source>
        <translation>节点(&amp;O)：</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2</source>
        <translation>例如 n[01-04],gpu2</translation>
    </message>
    <message>
        <source>Nodes at a &amp;time:</source>
        <translation>每次处理的节点数(&amp;T)：</translation>
    </message>
    <message>
        <source>Stop after so many &amp;failures:</source>
        <translation>失败达到此次数即停止(&amp;F)：</translation>
    </message>
    <message>
        <source>Command to run f&amp;irst:</source>
        <translation>先运行的命令(&amp;I)：</translation>
    </message>
    <message>
        <source>Optional; it runs on each node once the node is empty</source>
        <translation>可选；在每个节点排空后于其上运行</translation>
    </message>
    <message>
        <source>Time for that co&amp;mmand:</source>
        <translation>该命令的时限(&amp;M)：</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>&amp;Reboot each node</source>
        <translation>重启每个节点(&amp;R)</translation>
    </message>
    <message>
        <source>Reboot comman&amp;d:</source>
        <translation>重启命令(&amp;D)：</translation>
    </message>
    <message>
        <source>Time to come bac&amp;k:</source>
        <translation>等待节点恢复的时限(&amp;K)：</translation>
    </message>
    <message>
        <source>Return a node to service only after a h&amp;ealth check</source>
        <translation>节点通过健康检查后才恢复服务(&amp;E)</translation>
    </message>
    <message>
        <source>Empty for the scheduler&apos;s reboot, or a command such as: sudo -n shutdown -r now</source>
        <translation>留空则使用调度器自身的方式；也可输入命令，例如：sudo -n shutdown -r now</translation>
    </message>
</context>
<context>
    <name>ReportPage</name>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Other period</source>
        <translation>其他时段</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>最近 12 个月</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>从(&amp;O)</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>分组方式(&amp;G)</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review the plan</source>
        <translation>审核变更计划</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>尚未做任何更改。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>变更计划</translation>
    </message>
</context>
<context>
    <name>RollingPage</name>
    <message>
        <source>Rolling through the nodes</source>
        <translation>正在滚动处理节点</translation>
    </message>
    <message>
        <source>Progress of each node</source>
        <translation>各节点的进度</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>If you stop, or close the console, you can resume from the Operations Log.</source>
        <translation>如果停止或关闭控制台，之后可从操作日志继续。</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>Run a Command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>命令(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Timeout on each node:</source>
        <translation>每个节点的超时时间(&amp;T)：</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Nodes at a time:</source>
        <translation>每次处理的节点数(&amp;N)：</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The list shows the commands that were run on this cluster before. If the command fails in one batch of nodes, no further batch is started.</source>
        <translation>列表中是以前在此集群上运行过的命令。如果命令在某一批中失败，则不再开始后续批次。</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Searching</source>
        <translation>正在排查</translation>
    </message>
    <message>
        <source>Cancel at any time: the nodes are put back first.</source>
        <translation>可随时取消：会先还原节点。</translation>
    </message>
    <message>
        <source>The suspects</source>
        <translation>可疑节点</translation>
    </message>
    <message>
        <source>Probes so far</source>
        <translation>已进行的探测</translation>
    </message>
</context>
<context>
    <name>SaveSnapshotDialog</name>
    <message>
        <source>A snapshot is one file with all that a diagnosis reads: nodes, queues, jobs, the scheduler&apos;s settings and parts of its logs. Somebody else can open it and diagnose the cluster without a login. Saving it only reads from the cluster.</source>
        <translation>快照是一个文件，包含诊断所读取的全部内容：节点、队列、作业、调度器的设置及其部分日志。其他人无需登录即可打开它并诊断集群。保存快照只会读取集群。</translation>
    </message>
    <message>
        <source>It does not contain SSH keys, passwords, job environments or the output of jobs.</source>
        <translation>其中不含 SSH 密钥、密码、作业环境或作业输出。</translation>
    </message>
    <message>
        <source>&amp;Keep the real names of users, accounts and jobs, and paths</source>
        <translation>保留用户、账户和作业的真实名称以及路径(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ScalingFindingsPage</name>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>was &amp;launched:</source>
        <translation>的启动时间(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Retire the Idle Nodes Now…</source>
        <translation>立即回收空闲节点(&amp;R)…</translation>
    </message>
    <message>
        <source>Size a &amp;Group…</source>
        <translation>规划伸缩组规模(&amp;G)…</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>Why the cluster is not scaling</source>
        <translation>集群不伸缩的原因</translation>
    </message>
    <message>
        <source>The most serious finding comes first.</source>
        <translation>最严重的诊断结果排在最前。</translation>
    </message>
    <message>
        <source>When each idle node will be retired</source>
        <translation>各空闲节点的回收时间</translation>
    </message>
    <message>
        <source>To see its retirement time, say when &amp;node</source>
        <translation>要查看回收时间，请填写节点(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ScalingSettingsDialog</name>
    <message>
        <source>Autoscaling Settings</source>
        <translation>自动伸缩设置</translation>
    </message>
    <message>
        <source>AWS Auto Scaling</source>
        <translation>AWS Auto Scaling</translation>
    </message>
    <message>
        <source>ClusterDeck runs aws on the head node, so the credentials stay there.</source>
        <translation>ClusterDeck 在头节点上运行 aws，因此凭据不会离开头节点。</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>区域(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Profile:</source>
        <translation>配置文件(&amp;P)：</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;Endpoint:</source>
        <translation>端点(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Groups:</source>
        <translation>伸缩组(&amp;G)：</translation>
    </message>
    <message>
        <source>Autoscaler&apos;s &amp;log:</source>
        <translation>自动伸缩器日志(&amp;L)：</translation>
    </message>
    <message>
        <source>Price of a &amp;node-hour:</source>
        <translation>每节点小时的价格(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Billing:</source>
        <translation>计费方式(&amp;B)：</translation>
    </message>
    <message>
        <source>By the second</source>
        <translation>按秒</translation>
    </message>
    <message>
        <source>By the hour</source>
        <translation>按小时</translation>
    </message>
    <message>
        <source>Such as eu-west-1. Without a region, aws is never run.</source>
        <translation>如 eu-west-1。未指定区域时绝不运行 aws。</translation>
    </message>
    <message>
        <source>The region&apos;s default endpoint</source>
        <translation>区域的默认端点</translation>
    </message>
    <message>
        <source>All groups in the region</source>
        <translation>区域内的所有伸缩组</translation>
    </message>
    <message>
        <source>Without a price, costs are in node-hours</source>
        <translation>未指定价格时，成本以节点小时计</translation>
    </message>
    <message>
        <source>C&amp;urrency:</source>
        <translation>货币(&amp;U)：</translation>
    </message>
</context>
<context>
    <name>ScheduleDialog</name>
    <message>
        <source>Schedule a Report</source>
        <translation>定时生成报告</translation>
    </message>
    <message>
        <source>&amp;Report:</source>
        <translation>报告(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Group by:</source>
        <translation>分组方式(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV)</source>
        <translation>电子表格（CSV）</translation>
    </message>
    <message>
        <source>&amp;How often:</source>
        <translation>频率(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;On:</source>
        <translation>日期(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;at</source>
        <translation>时间(&amp;A)</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>时区(&amp;Z)：</translation>
    </message>
    <message>
        <source>To a fo&amp;lder:</source>
        <translation>保存到目录(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Or by &amp;mail to:</source>
        <translation>或通过邮件发送到(&amp;M)：</translation>
    </message>
    <message>
        <source>ops@example.org, director@example.org</source>
        <translation>ops@example.org, director@example.org</translation>
    </message>
    <message>
        <source>Mail &amp;Settings…</source>
        <translation>邮件设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Daily, covering the previous day</source>
        <translation>每天，涵盖前一天</translation>
    </message>
    <message>
        <source>Weekly, covering the previous 7 days</source>
        <translation>每周，涵盖前 7 天</translation>
    </message>
    <message>
        <source>Monthly, covering the previous month</source>
        <translation>每月，涵盖前一个月</translation>
    </message>
</context>
<context>
    <name>SiteChecksPane</name>
    <message>
        <source>The site&apos;s checks</source>
        <translation>本站点的检查</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&amp;Run on the Nodes…</source>
        <translation>在节点上运行(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>移除(&amp;M)…</translation>
    </message>
    <message>
        <source>New check</source>
        <translation>新建检查</translation>
    </message>
    <message>
        <source>Nam&amp;e:</source>
        <translation>名称(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>命令(&amp;C)：</translation>
    </message>
    <message>
        <source>Output con&amp;tains:</source>
        <translation>输出包含(&amp;T)：</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任意内容</translation>
    </message>
    <message>
        <source>Exit &amp;status:</source>
        <translation>退出状态(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Give up after:</source>
        <translation>超时时间(&amp;G)：</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>A&amp;dd Check</source>
        <translation>添加检查(&amp;D)</translation>
    </message>
    <message>
        <source>Your own check consists of a command and the result that a healthy node gives. The command may change things, so it runs only after you approve its plan.</source>
        <translation>自定义检查由一条命令和正常节点应返回的结果组成。该命令可能会做出更改，因此只在您批准其计划后才运行。</translation>
    </message>
</context>
<context>
    <name>SizingPage</name>
    <message>
        <source>Take the recommendation, click a point of the chart, or type a size.</source>
        <translation>采用推荐方案、单击图表中的点，或输入规模。</translation>
    </message>
    <message>
        <source>B&amp;oot time:</source>
        <translation>启动耗时(&amp;O)：</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>&amp;Price of a node-hour:</source>
        <translation>每节点小时的价格(&amp;P)：</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>B&amp;illing:</source>
        <translation>计费方式(&amp;I)：</translation>
    </message>
    <message>
        <source>By the second</source>
        <translation>按秒</translation>
    </message>
    <message>
        <source>By the hour</source>
        <translation>按小时</translation>
    </message>
    <message>
        <source>C&amp;heapest at which 95% of jobs wait at most</source>
        <translation>最省钱，且 95% 的作业最多等待(&amp;H)</translation>
    </message>
    <message>
        <source>Wait target</source>
        <translation>目标等待时间</translation>
    </message>
    <message>
        <source>&amp;Fastest within a 30-day budget of</source>
        <translation>最快，且 30 天预算不超过(&amp;F)</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Cost against wait</source>
        <translation>成本与等待时间</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>需求与容量</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设条件</translation>
    </message>
    <message>
        <source>&amp;Minimum:</source>
        <translation>最小值(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Desired:</source>
        <translation>期望值(&amp;D)：</translation>
    </message>
    <message>
        <source>Ma&amp;ximum:</source>
        <translation>最大值(&amp;X)：</translation>
    </message>
    <message>
        <source>Idle &amp;time:</source>
        <translation>空闲时长(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>StraysPage</name>
    <message>
        <source>Nodes with load and no job</source>
        <translation>有负载却无作业的节点</translation>
    </message>
    <message>
        <source>Draining can be undone. Ending a process cannot.</source>
        <translation>排空可以撤销，终止进程则无法撤销。</translation>
    </message>
    <message>
        <source>Node or process</source>
        <translation>节点或进程</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>End with SIG&amp;KILL, which a process cannot ignore or clean up after</source>
        <translation>用 SIGKILL 终止，进程无法忽略它，也无法进行清理(&amp;K)</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Scheduler&apos;s message</source>
        <translation>调度器消息</translation>
    </message>
    <message>
        <source>Deferred jobs</source>
        <translation>被推迟的作业</translation>
    </message>
</context>
<context>
    <name>SuspectsPage</name>
    <message>
        <source>Which nodes are suspect?</source>
        <translation>哪些节点可疑？</translation>
    </message>
    <message>
        <source>Look over the settings and versions first: a mismatch may already be the answer.</source>
        <translation>请先查看设置和版本：不一致之处可能就是答案。</translation>
    </message>
    <message>
        <source>Scheduler settings and versions</source>
        <translation>调度器设置和版本</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑节点</translation>
    </message>
    <message>
        <source>&amp;All nodes in service</source>
        <translation>所有服务中的节点(&amp;A)</translation>
    </message>
    <message>
        <source>The nodes of a &amp;queue:</source>
        <translation>某个队列的节点(&amp;Q)：</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>&amp;These nodes:</source>
        <translation>以下节点(&amp;T)：</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>主机列表</translation>
    </message>
</context>
<context>
    <name>SymptomsPage</name>
    <message>
        <source>What are you seeing?</source>
        <translation>您遇到了什么情况？</translation>
    </message>
    <message>
        <source>Something is wrong, but I do not know what</source>
        <translation>有问题，但不知道是什么问题</translation>
    </message>
    <message>
        <source>Run every rule, and rank the findings. It changes nothing.</source>
        <translation>运行所有规则，并按轻重列出诊断结果。不做任何更改。</translation>
    </message>
</context>
<context>
    <name>TableSection</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Kinds of details</source>
        <translation>详情类别</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Words, a host list such as n[01-16], field:value, field=exact, field&gt;number or a /regular expression/. Put a minus sign before a term to exclude its matches.</source>
        <translation>可输入词语、主机列表（如 n[01-16]）、字段:值、字段=精确值、字段&gt;数字 或 /正则表达式/。在条件前加减号可排除其匹配项。</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Time shown</source>
        <translation>显示的时间</translation>
    </message>
    <message>
        <source>Drag to see the nodes as they were. An arrow key moves 5 minutes, and a page key a day.</source>
        <translation>拖动可查看节点过去的状态。方向键每次移动 5 分钟，翻页键每次移动一天。</translation>
    </message>
    <message>
        <source>What Changed Since…</source>
        <translation>此后的变化…</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>回到现在</translation>
    </message>
</context>
<context>
    <name>TuningPage</name>
    <message>
        <source>Which thresholds should change?</source>
        <translation>要更改哪些阈值？</translation>
    </message>
    <message>
        <source>The effect shows as you type. Empty a field to remove its threshold.</source>
        <translation>输入时即显示效果。清空字段可移除对应的阈值。</translation>
    </message>
    <message>
        <source>&amp;Queue, group or host:</source>
        <translation>队列、主机组或主机(&amp;Q)：</translation>
    </message>
    <message>
        <source>Add a threshold</source>
        <translation>添加阈值</translation>
    </message>
    <message>
        <source>Present values against the threshold</source>
        <translation>当前值与阈值</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>&amp;Enable them too</source>
        <translation>同时启用它们(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clear state E too</source>
        <translation>同时清除 E 状态(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Temporary: offer to revert after</source>
        <translation>临时更改：经过此时长后提示还原(&amp;T)</translation>
    </message>
    <message>
        <source> h</source>
        <translation> 小时</translation>
    </message>
    <message>
        <source>Hours until the offer to revert</source>
        <translation>多少小时后提示还原</translation>
    </message>
    <message>
        <source>Add an Account or a User…</source>
        <translation>添加账户或用户…</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>受影响</translation>
    </message>
    <message>
        <source>&amp;Permanent, in slurm.conf</source>
        <translation>永久更改，写入 slurm.conf(&amp;P)</translation>
    </message>
</context>
<context>
    <name>VerdictPage</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The operations log keeps every command of this run.</source>
        <translation>操作日志保存了本次运行的所有命令。</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>下线(&amp;O)…</translation>
    </message>
    <message>
        <source>Copy &amp;Report</source>
        <translation>复制报告(&amp;R)</translation>
    </message>
    <message>
        <source>The suspects</source>
        <translation>可疑节点</translation>
    </message>
    <message>
        <source>Probes so far</source>
        <translation>已进行的探测</translation>
    </message>
</context>
<context>
    <name>WeightsPage</name>
    <message>
        <source>What would change the order?</source>
        <translation>怎样才能改变顺序？</translation>
    </message>
    <message>
        <source>Trying weights changes nothing on the cluster.</source>
        <translation>试算权重不会对集群做任何更改。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Count Only C&amp;PUs</source>
        <translation>只按 CPU 计分(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s Weights</source>
        <translation>当前权重(&amp;T)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>排位</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>升降</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>队列顺序</translation>
    </message>
    <message>
        <source>Configuration lines</source>
        <translation>配置行</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Give one job a nice value</source>
        <translation>为一个作业设置 nice 值(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Job:</source>
        <translation>作业(&amp;J)：</translation>
    </message>
    <message>
        <source>Nice &amp;value:</source>
        <translation>nice 值(&amp;V)：</translation>
    </message>
    <message>
        <source>Write to slurm.conf…</source>
        <translation>写入 slurm.conf…</translation>
    </message>
    <message>
        <source>Lines to add to a file by hand</source>
        <translation>需手动写入文件的配置行</translation>
    </message>
    <message>
        <source>Change a weight to see its configuration line.</source>
        <translation>更改权重即可得到对应的配置行。</translation>
    </message>
    <message>
        <source>The nice value is subtracted from the priority, so a negative value raises the priority.</source>
        <translation>nice 值会从优先级中扣除，因此负值会提高优先级。</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>&amp;Job:</source>
        <translation>作业(&amp;J)：</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translation>查询(&amp;A)</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>&amp;Copy as Reply</source>
        <translation>复制为回复(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>WindowPage</name>
    <message>
        <source>Which nodes, and when?</source>
        <translation>维护哪些节点，何时维护？</translation>
    </message>
    <message>
        <source>A job starts on these nodes only if it will end before the window.</source>
        <translation>只有能在维护窗口之前结束的作业，才会在这些节点上启动。</translation>
    </message>
    <message>
        <source>&amp;Reservation:</source>
        <translation>预留(&amp;R)：</translation>
    </message>
    <message>
        <source>De&amp;lete this reservation</source>
        <translation>删除此预留(&amp;L)</translation>
    </message>
    <message>
        <source>Na&amp;me:</source>
        <translation>名称(&amp;M)：</translation>
    </message>
    <message>
        <source>N&amp;odes:</source>
        <translation>节点(&amp;O)：</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2; empty for all nodes</source>
        <translation>例如 n[01-04],gpu2；留空表示所有节点</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>开始时间(&amp;S)：</translation>
    </message>
    <message>
        <source>Use the &amp;Earliest Clean Start</source>
        <translation>使用最早的无冲突开始时间(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>时长(&amp;D)：</translation>
    </message>
    <message>
        <source>Jobs that would overlap</source>
        <translation>会与窗口重叠的作业</translation>
    </message>
    <message>
        <source>Overlapping job</source>
        <translation>重叠的作业</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Ends by</source>
        <translation>最晚结束时间</translation>
    </message>
    <message>
        <source>When each node will be empty</source>
        <translation>各节点何时排空</translation>
    </message>
    <message>
        <source>Empty by</source>
        <translation>最晚排空时间</translation>
    </message>
    <message>
        <source>Copy a Notice for the &amp;Users</source>
        <translation>复制给用户的通知(&amp;U)</translation>
    </message>
</context>
<context>
    <name>deck::Tr</name>
    <message>
        <source>%1 is no longer set up to reach that scaling group.</source>
        <translation>%1 的设置已更改，无法再访问该伸缩组。</translation>
    </message>
    <message>
        <source>What had been changed was put back.</source>
        <translation>已更改的内容均已还原。</translation>
    </message>
    <message>
        <source>Operation %1 was made on another cluster.</source>
        <translation>操作 %1 是在另一个集群上执行的。</translation>
    </message>
    <message>
        <source>This plan was made for another cluster.</source>
        <translation>此变更计划是为另一个集群生成的。</translation>
    </message>
    <message>
        <source>It is not known whether the change was made. %1</source>
        <translation>无法确定更改是否已执行。%1</translation>
    </message>
    <message>
        <source>When the cluster answers again, recover operation %1.</source>
        <translation>待集群重新响应后，请恢复操作 %1。</translation>
    </message>
    <message>
        <source>This was accepted, but has not taken effect yet:
%1</source>
        <translation>以下更改已被接受，但尚未生效：
%1</translation>
    </message>
    <message>
        <source>It may still happen. Look again in a few minutes.</source>
        <translation>它仍可能生效。请过几分钟再查看。</translation>
    </message>
    <message>
        <source>The command reported success, but this did not happen:
%1</source>
        <translation>命令报告成功，但以下更改并未发生：
%1</translation>
    </message>
    <message>
        <source>Exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>无需更改。</translation>
    </message>
    <message>
        <source>… (%L1 more characters)</source>
        <translation>…（还有 %L1 个字符）</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was changed.</source>
        <translation>%1 是只读的，因此未做任何更改。</translation>
    </message>
    <message>
        <source>%1: no longer on the cluster</source>
        <translation>%1：已不在集群中</translation>
    </message>
    <message>
        <source>The cluster has changed since the plan was made:
%1</source>
        <translation>生成变更计划后，集群已发生变化：
%1</translation>
    </message>
    <message>
        <source>Look at the new state, and make the plan again if you still want it.</source>
        <translation>请查看新的状态；如仍需更改，请重新生成变更计划。</translation>
    </message>
    <message>
        <source>[CANNOT BE UNDONE]</source>
        <translation>[无法撤销]</translation>
    </message>
    <message>
        <source>To reverse it:</source>
        <translation>撤销方法：</translation>
    </message>
    <message>
        <source>To be put in a file by hand:</source>
        <translation>需手动写入文件：</translation>
    </message>
    <message>
        <source>WARNING: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Each node is checked again once it is drained. If a job has landed on it, it is not retired, and returns to service.</source>
        <translation>每个节点排空后会再检查一次。如果已有作业落到该节点上，则不回收，并恢复其服务。</translation>
    </message>
    <message>
        <source>The scheduler powers a node down only while it has no job, so no drain is needed.</source>
        <translation>调度器只在节点没有作业时才将其关机，因此无需排空。</translation>
    </message>
    <message>
        <source>The scheduler starts %1 again when jobs need it.</source>
        <translation>作业需要时，调度器会重新启动 %1。</translation>
    </message>
    <message>
        <source>Retire nodes first, or set the size that you want directly.</source>
        <translation>请先回收节点，或直接设置所需的规模。</translation>
    </message>
    <message>
        <source>A request to change %1 was accepted, and may still be carried out.</source>
        <translation>更改 %1 的请求已被接受，仍可能被执行。</translation>
    </message>
    <message>
        <source>Left alone, because somebody else has changed it: %1</source>
        <translation>已被他人更改，因此保持不变：%1</translation>
    </message>
    <message>
        <source>Cannot be undone: %1</source>
        <translation>无法撤销：%1</translation>
    </message>
    <message>
        <source>No longer waiting, so left alone: %1</source>
        <translation>已不在等待，因此保持不变：%1</translation>
    </message>
    <message>
        <source>The scheduler no longer lists %1. If it only hides them while they are powered down, they may still be offline.</source>
        <translation>调度器已不再列出 %1。如果只是在关机期间将其隐藏，这些节点可能仍处于离线状态。</translation>
    </message>
    <message>
        <source>Retired, so not brought online: %1</source>
        <translation>已回收，因此不上线：%1</translation>
    </message>
    <message>
        <source>Operation %1 has not finished.</source>
        <translation>操作 %1 尚未结束。</translation>
    </message>
    <message>
        <source>Cancel it if it is running, or recover it if it was interrupted.</source>
        <translation>如果它正在运行，请取消；如果已中断，请恢复。</translation>
    </message>
    <message>
        <source>Operation %1 has already been undone, by operation %2.</source>
        <translation>操作 %1 已被操作 %2 撤销。</translation>
    </message>
    <message>
        <source>Operation %1 is not undone, because the cluster has changed since:
%2</source>
        <translation>未撤销操作 %1，因为集群此后已发生变化：
%2</translation>
    </message>
    <message>
        <source>Undo the later change first, or set what you want directly.</source>
        <translation>请先撤销后来的更改，或直接设置所需的值。</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>Restore after “%1”</source>
        <translation>“%1”之后的恢复</translation>
    </message>
    <message>
        <source>A command of operation %1 took effect after the plan was made.</source>
        <translation>操作 %1 的一条命令在生成变更计划之后才生效。</translation>
    </message>
    <message>
        <source>Interrupted, and restored afterwards.</source>
        <translation>已中断，随后已恢复。</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可行</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>不可行</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Nodes over time</source>
        <translation>节点数随时间的变化</translation>
    </message>
    <message>
        <source>Points of priority</source>
        <translation>优先级分值</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>告警中</translation>
    </message>
    <message>
        <source>Within the threshold</source>
        <translation>未超阈值</translation>
    </message>
    <message>
        <source>%1, on %2 of %3 instances</source>
        <translation>%1（%3 个实例中的 %2 个）</translation>
    </message>
    <message>
        <source>Present threshold</source>
        <translation>当前阈值</translation>
    </message>
    <message>
        <source>New threshold</source>
        <translation>新阈值</translation>
    </message>
    <message>
        <source>%1 (GiB)</source>
        <translation>%1（GiB）</translation>
    </message>
    <message>
        <source>Changes by ClusterDeck</source>
        <translation>ClusterDeck 所做的更改</translation>
    </message>
    <message>
        <source>Give the new value with --to.</source>
        <translation>请用 --to 指定新值。</translation>
    </message>
    <message>
        <source>Jobs, arrays or tasks</source>
        <translation>作业、作业数组或任务</translation>
    </message>
    <message>
        <source>Keep waiting jobs from starting</source>
        <translation>阻止等待中的作业启动</translation>
    </message>
    <message>
        <source>Lift their holds</source>
        <translation>解除搁置</translation>
    </message>
    <message>
        <source>End running jobs, and queue them again</source>
        <translation>终止运行中的作业，并重新排队</translation>
    </message>
    <message>
        <source>End jobs, or take them out of the queue</source>
        <translation>终止作业，或将其移出队列</translation>
    </message>
    <message>
        <source>Move waiting jobs in the queue</source>
        <translation>调整等待中的作业在队列中的位置</translation>
    </message>
    <message>
        <source>On the scheduler&apos;s own scale; on Slurm, the nice value</source>
        <translation>采用调度器自身的标度；Slurm 上为 nice 值</translation>
    </message>
    <message>
        <source>Open or close queues</source>
        <translation>开放或关闭队列</translation>
    </message>
    <message>
        <source>Queues, or partitions</source>
        <translation>队列或分区</translation>
    </message>
    <message>
        <source>“%1” is not a number of nodes.</source>
        <translation>“%1”不是有效的节点数。</translation>
    </message>
    <message>
        <source>Give either --wait-target or --budget.</source>
        <translation>请指定 --wait-target 或 --budget 中的一个。</translation>
    </message>
    <message>
        <source>MIN</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>MAX</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>IDLE TIME</source>
        <translation>空闲时长</translation>
    </message>
    <message>
        <source>95% WAIT</source>
        <translation>95% 等待时间</translation>
    </message>
    <message>
        <source>billing hour</source>
        <translation>计费小时</translation>
    </message>
    <message>
        <source>today, recommended</source>
        <translation>当前，推荐</translation>
    </message>
    <message>
        <source>today</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>To apply it: %1</source>
        <translation>应用方法：%1</translation>
    </message>
    <message>
        <source>Replay past jobs, and recommend a size</source>
        <translation>重放过去的作业，并推荐规模</translation>
    </message>
    <message>
        <source>The group; needed only if there are several</source>
        <translation>伸缩组；仅在有多个时需要指定</translation>
    </message>
    <message>
        <source>Minimums to try, such as 0,1,2</source>
        <translation>要尝试的最小值，如 0,1,2</translation>
    </message>
    <message>
        <source>Maximums to try</source>
        <translation>要尝试的最大值</translation>
    </message>
    <message>
        <source>Idle times to try, such as 2m,10m</source>
        <translation>要尝试的空闲时长，如 2m,10m</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>INSTANCE</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>LAUNCHED</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>PROTECTED</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Give --min, --desired, --max or --idle-time.</source>
        <translation>请指定 --min、--desired、--max 或 --idle-time。</translation>
    </message>
    <message>
        <source>SETTING</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A profile of aws on the head node</source>
        <translation>头节点上 aws 的配置文件（profile）</translation>
    </message>
    <message>
        <source>Explain, size and shrink scaling groups</source>
        <translation>分析伸缩组、规划其规模以及缩容</translation>
    </message>
    <message>
        <source>List the groups, with their instances and nodes</source>
        <translation>列出伸缩组及其实例和节点</translation>
    </message>
    <message>
        <source>Only this group</source>
        <translation>仅此伸缩组</translation>
    </message>
    <message>
        <source>Resize a group, or print the lines that would</source>
        <translation>调整伸缩组的规模，或输出所需的配置行</translation>
    </message>
    <message>
        <source>The fewest nodes</source>
        <translation>最少节点数</translation>
    </message>
    <message>
        <source>The most nodes</source>
        <translation>最多节点数</translation>
    </message>
    <message>
        <source>Drain idle nodes, check again, and end them</source>
        <translation>排空空闲节点，再次检查后将其终止</translation>
    </message>
    <message>
        <source>Nodes, or instance ids</source>
        <translation>节点或实例 ID</translation>
    </message>
    <message>
        <source>“%1” is not of the form NODE=TIME.</source>
        <translation>“%1”不符合 NODE=TIME 格式。</translation>
    </message>
    <message>
        <source>Say why a group does not shrink or grow</source>
        <translation>说明伸缩组为何不缩容或不扩容</translation>
    </message>
    <message>
        <source>When a node of the log was launched</source>
        <translation>日志中某个节点的启动时间</translation>
    </message>
    <message>
        <source>Give one of --probe-command, --probe-job, --probe-cores and --probe-ask.</source>
        <translation>请指定 --probe-command、--probe-job、--probe-cores 和 --probe-ask 中的一个。</translation>
    </message>
    <message>
        <source>--slow-after and --job-placement go with --probe-job.</source>
        <translation>--slow-after 和 --job-placement 须与 --probe-job 一起使用。</translation>
    </message>
    <message>
        <source>--cores-within goes with --probe-cores.</source>
        <translation>--cores-within 须与 --probe-cores 一起使用。</translation>
    </message>
    <message>
        <source>--nodes names no node.</source>
        <translation>--nodes 未指定任何节点。</translation>
    </message>
    <message>
        <source>[y, n, or ? if you cannot tell]</source>
        <translation>[y、n，无法判断则输入 ?]</translation>
    </message>
    <message>
        <source>--resume uses the settings of the earlier run, and takes no others.</source>
        <translation>--resume 沿用上次运行的设置，不接受其他设置。</translation>
    </message>
    <message>
        <source>Operation %1 has started. Ctrl-C stops it and puts the nodes back.</source>
        <translation>操作 %1 已开始。按 Ctrl-C 可停止并还原节点。</translation>
    </message>
    <message>
        <source>Find the node that causes a symptom</source>
        <translation>找出引发症状的节点</translation>
    </message>
    <message>
        <source>The suspects; all nodes in service unless given</source>
        <translation>可疑节点；默认为所有服务中的节点</translation>
    </message>
    <message>
        <source>Probe with a job, judged by its exit status</source>
        <translation>用作业探测，根据其退出状态判断</translation>
    </message>
    <message>
        <source>Judge the job by its run time instead</source>
        <translation>改为根据作业的运行时间判断</translation>
    </message>
    <message>
        <source>Probe with a sweep that should get N cores at once</source>
        <translation>用应能同时获得 N 个核的参数扫描作业探测</translation>
    </message>
    <message>
        <source>The queue for a job or a sweep</source>
        <translation>作业或参数扫描作业使用的队列</translation>
    </message>
    <message>
        <source>Accept a queue whose jobs may end others</source>
        <translation>允许使用其作业可能终止其他作业的队列</translation>
    </message>
    <message>
        <source>Answer at each step yourself</source>
        <translation>每一步由您自己回答</translation>
    </message>
    <message>
        <source>At each step, wait this long for jobs to finish</source>
        <translation>每一步等待作业结束的时长</translation>
    </message>
    <message>
        <source>Take nothing offline: run the probe on subsets</source>
        <translation>不下线任何节点：在子集上运行探测</translation>
    </message>
    <message>
        <source>Carry on a run that stopped early</source>
        <translation>继续提前停止的运行</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1”不是以下值之一：%2</translation>
    </message>
    <message>
        <source>Give either --host, or --local on the head node itself.</source>
        <translation>请指定 --host；如果就在头节点上，则指定 --local。二者只能选其一。</translation>
    </message>
    <message>
        <source>Added %1. To check the connection: clusterdeck-cli cluster test %2</source>
        <translation>已添加 %1。检查连接：clusterdeck-cli cluster test %2</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>HEAD NODE</source>
        <translation>头节点</translation>
    </message>
    <message>
        <source>SCHEDULER</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>through sudo</source>
        <translation>通过 sudo</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Connected to %1: %2.</source>
        <translation>已连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Removed %1. Its operations stay in the history.</source>
        <translation>已移除 %1。其操作仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>Remember a cluster, without connecting to it</source>
        <translation>保存集群，但不连接</translation>
    </message>
    <message>
        <source>Your name for the cluster</source>
        <translation>您为集群起的名称</translation>
    </message>
    <message>
        <source>The head node</source>
        <translation>头节点</translation>
    </message>
    <message>
        <source>This computer is the head node</source>
        <translation>本机就是头节点</translation>
    </message>
    <message>
        <source>The login name</source>
        <translation>登录名</translation>
    </message>
    <message>
        <source>A private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/known_hosts</source>
        <translation>代替 ~/.ssh/known_hosts</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/config</source>
        <translation>代替 ~/.ssh/config</translation>
    </message>
    <message>
        <source>Jump hosts, as for ssh -J</source>
        <translation>跳板机，写法同 ssh -J</translation>
    </message>
    <message>
        <source>Head nodes to fail over to</source>
        <translation>用于故障转移的头节点</translation>
    </message>
    <message>
        <source>Connect with the ssh program</source>
        <translation>使用 ssh 程序连接</translation>
    </message>
    <message>
        <source>Keep passwords and passphrases in the system&apos;s keychain</source>
        <translation>将密码和密钥口令保存在系统密钥环中</translation>
    </message>
    <message>
        <source>A shell line to run before each command</source>
        <translation>在每条命令之前运行的一行 shell 命令</translation>
    </message>
    <message>
        <source>Make changes through sudo -n</source>
        <translation>通过 sudo -n 进行更改</translation>
    </message>
    <message>
        <source>Refuse every change</source>
        <translation>拒绝一切更改</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>List the clusters</source>
        <translation>列出集群</translation>
    </message>
    <message>
        <source>Log in and ask the scheduler</source>
        <translation>登录并查询调度器</translation>
    </message>
    <message>
        <source>Trust an unknown host if its key is SHA256:…</source>
        <translation>若未知主机的密钥为 SHA256:…，则信任该主机</translation>
    </message>
    <message>
        <source>Forget a cluster</source>
        <translation>移除已保存的集群</translation>
    </message>
    <message>
        <source>Even if an operation is unfinished</source>
        <translation>即使有未完成的操作</translation>
    </message>
    <message>
        <source>Start the practice cluster afresh</source>
        <translation>重置练习集群</translation>
    </message>
    <message>
        <source>%1 is not known yet. Its %2 key is
  %3
Is that the site&apos;s fingerprint?</source>
        <translation>%1 是未知主机。其 %2 密钥为
  %3
这是该站点的指纹吗？</translation>
    </message>
    <message>
        <source>Apply the plan without asking</source>
        <translation>不经询问直接应用变更计划</translation>
    </message>
    <message>
        <source>Print the plan and stop</source>
        <translation>仅输出变更计划，不执行</translation>
    </message>
    <message>
        <source>Plan for %1: %2</source>
        <translation>%1 的变更计划：%2</translation>
    </message>
    <message>
        <source>Dry run: nothing was changed.</source>
        <translation>试运行：未做任何更改。</translation>
    </message>
    <message>
        <source>Nothing was changed, because there is no terminal to ask on.</source>
        <translation>没有可用于询问的终端，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Add --yes to apply the plan, or --dry-run only to see it.</source>
        <translation>加上 --yes 可应用变更计划，加上 --dry-run 则仅查看。</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>要应用到 %1 吗？</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Operation %1 (%2) was interrupted. To restore the cluster: clusterdeck-cli recover -c %3</source>
        <translation>操作 %1（%2）已中断。恢复集群：clusterdeck-cli recover -c %3</translation>
    </message>
    <message>
        <source>The temporary change “%1” on %2 is due. To revert it: clusterdeck-cli undo %3. To keep it: clusterdeck-cli thresholds keep %3</source>
        <translation>%2 上的临时更改“%1”已到期。还原：clusterdeck-cli undo %3。保留：clusterdeck-cli thresholds keep %3</translation>
    </message>
    <message>
        <source>TIMELINE</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>起</translation>
    </message>
    <message>
        <source>UNTIL</source>
        <translation>止</translation>
    </message>
    <message>
        <source>The log shows no deferral.</source>
        <translation>日志中没有推迟记录。</translation>
    </message>
    <message>
        <source>PROCESS</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>NODE&apos;S LOAD</source>
        <translation>节点负载</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1, with a load of %2: %3</source>
        <translation>%1，负载为 %2：%3</translation>
    </message>
    <message>
        <source>no process is busy now.</source>
        <translation>当前没有繁忙的进程。</translation>
    </message>
    <message>
        <source>No node has load without a job.</source>
        <translation>不存在有负载却无作业的节点。</translation>
    </message>
    <message>
        <source>Explain deferred jobs, and find stray processes</source>
        <translation>解释作业被推迟的原因，并查找残留进程</translation>
    </message>
    <message>
        <source>Say why jobs were deferred, and who is really to blame</source>
        <translation>说明作业为何被推迟，以及真正的起因</translation>
    </message>
    <message>
        <source>Only this job</source>
        <translation>仅此作业</translation>
    </message>
    <message>
        <source>List the busy processes of nodes that have no job</source>
        <translation>列出无作业节点上的繁忙进程</translation>
    </message>
    <message>
        <source>Search the nodes with at least this load (0.8)</source>
        <translation>检查负载不低于此值的节点（0.8）</translation>
    </message>
    <message>
        <source>Drain nodes or end processes, then release jobs</source>
        <translation>排空节点或终止进程，然后释放作业</translation>
    </message>
    <message>
        <source>Deferred jobs to release</source>
        <translation>要释放的被推迟作业</translation>
    </message>
    <message>
        <source>Nodes to take offline</source>
        <translation>要下线的节点</translation>
    </message>
    <message>
        <source>A process to end; may be repeated</source>
        <translation>要终止的进程；可多次指定</translation>
    </message>
    <message>
        <source>With SIGKILL, not SIGTERM</source>
        <translation>使用 SIGKILL 而非 SIGTERM</translation>
    </message>
    <message>
        <source>“%1” is neither a rule nor the id of a finding.</source>
        <translation>“%1”既不是规则，也不是诊断结果的 ID。</translation>
    </message>
    <message>
        <source>%1 has not been diagnosed yet.</source>
        <translation>%1 尚未诊断过。</translation>
    </message>
    <message>
        <source>Muted, and shown with --all: %1.</source>
        <translation>已屏蔽的条数（可用 --all 显示）：%1。</translation>
    </message>
    <message>
        <source>FACTOR</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>排位</translation>
    </message>
    <message>
        <source>WAS</source>
        <translation>原排位</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>PRIORITY</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>This scheduler has no weights to try.</source>
        <translation>此调度器没有可供试算的权重。</translation>
    </message>
    <message>
        <source>Run every rule, and rank what is wrong</source>
        <translation>运行所有规则，并按轻重列出问题</translation>
    </message>
    <message>
        <source>Show the diagnosis that was kept, without asking the cluster</source>
        <translation>显示已保存的诊断，不查询集群</translation>
    </message>
    <message>
        <source>Show muted findings too</source>
        <translation>同时显示已屏蔽的诊断结果</translation>
    </message>
    <message>
        <source>A job, array or task</source>
        <translation>作业、作业数组或任务</translation>
    </message>
    <message>
        <source>Word it as a reply to the job&apos;s owner</source>
        <translation>写成给作业所有者的回复</translation>
    </message>
    <message>
        <source>Compare priorities factor by factor</source>
        <translation>逐个因子比较优先级</translation>
    </message>
    <message>
        <source>One waiting job, or two</source>
        <translation>一个或两个等待中的作业</translation>
    </message>
    <message>
        <source>Show the queue&apos;s order under this weight</source>
        <translation>显示采用此权重时的队列顺序</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message>
        <source>The scheduler says: %1</source>
        <translation>调度器消息：%1</translation>
    </message>
    <message>
        <source>Nothing is in error.</source>
        <translation>没有处于错误状态的对象。</translation>
    </message>
    <message>
        <source>Name the jobs, or give --all.</source>
        <translation>请指定作业，或使用 --all。</translation>
    </message>
    <message>
        <source>Watching for up to %1. Ctrl-C stops the watching only.</source>
        <translation>正在观察，最长 %1。按 Ctrl-C 只会停止观察。</translation>
    </message>
    <message>
        <source>List and clear jobs and queues in error</source>
        <translation>列出处于错误状态的作业和队列，并清除错误</translation>
    </message>
    <message>
        <source>Jobs, tasks or queue instances</source>
        <translation>作业、任务或队列实例</translation>
    </message>
    <message>
        <source>How long to wait for the jobs to start (30s)</source>
        <translation>等待作业启动的时长（30s）</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Read this cluster, and the log on its head node</source>
        <translation>读取此集群及其头节点上的日志</translation>
    </message>
    <message>
        <source>Read this log instead; - is standard input</source>
        <translation>改为读取此日志；- 表示标准输入</translation>
    </message>
    <message>
        <source>Give either -c NAME or --log FILE.</source>
        <translation>请指定 -c NAME 或 --log FILE 中的一个。</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>正在读取日志：%1%</translation>
    </message>
    <message>
        <source>OPERATION</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>CLUSTER</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>List past operations, or show one in full</source>
        <translation>列出过去的操作，或完整显示其中一个</translation>
    </message>
    <message>
        <source>Only on this cluster</source>
        <translation>仅限此集群</translation>
    </message>
    <message>
        <source>Show its commands and their output</source>
        <translation>显示其命令及输出</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is empty, or too large for a host list.</source>
        <translation>%1 为空，或作为主机列表过大。</translation>
    </message>
    <message>
        <source>Show or set the language of both programs</source>
        <translation>显示或设置两个程序的语言</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>CORES</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>LOAD</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>QUEUES</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>FEATURES</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>QUEUE</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>TASKS</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>NODES OR REASON</source>
        <translation>节点或原因</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>TIME LIMIT</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>START</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>END</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>USERS</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>This is the last data seen, %1 old.</source>
        <translation>这是最后一次获取的数据，距今 %1。</translation>
    </message>
    <message>
        <source>List the nodes</source>
        <translation>列出节点</translation>
    </message>
    <message>
        <source>List the waiting and running jobs</source>
        <translation>列出等待中和运行中的作业</translation>
    </message>
    <message>
        <source>List each task of an array</source>
        <translation>列出作业数组的每个任务</translation>
    </message>
    <message>
        <source>List the queues, or partitions</source>
        <translation>列出队列或分区</translation>
    </message>
    <message>
        <source>List the reservations</source>
        <translation>列出预留</translation>
    </message>
    <message>
        <source>The command failed on %1.</source>
        <translation>命令在 %1 上失败。</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2</source>
        <translation>如 n[01-04],gpu2</translation>
    </message>
    <message>
        <source>Kept by the scheduler while a node is offline</source>
        <translation>节点离线期间由调度器保存</translation>
    </message>
    <message>
        <source>Let running jobs finish, and start no new ones</source>
        <translation>让运行中的作业结束，不再启动新作业</translation>
    </message>
    <message>
        <source>Return nodes to service</source>
        <translation>恢复节点的服务</translation>
    </message>
    <message>
        <source>Run a command on nodes, and merge identical outputs</source>
        <translation>在节点上运行命令，并合并相同的输出</translation>
    </message>
    <message>
        <source>Polls that are more than 10 minutes apart would leave gaps.</source>
        <translation>轮询间隔超过 10 分钟会使记录出现空缺。</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>已记录 %1。</translation>
    </message>
    <message>
        <source>Recording %1. Ctrl-C ends it.</source>
        <translation>正在记录 %1。按 Ctrl-C 结束。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Every node is as it was.</source>
        <translation>所有节点均无变化。</translation>
    </message>
    <message>
        <source>Observations and jobs are kept for ever.</source>
        <translation>观测数据和作业永久保留。</translation>
    </message>
    <message>
        <source>Observations and jobs are kept for %1.</source>
        <translation>观测数据和作业保留 %1。</translation>
    </message>
    <message>
        <source>One poll, and then end</source>
        <translation>轮询一次后即结束</translation>
    </message>
    <message>
        <source>Look back at what was recorded</source>
        <translation>回看已记录的内容</translation>
    </message>
    <message>
        <source>Such as 2026-03-07T14:30, or 2h for that long ago</source>
        <translation>如 2026-03-07T14:30，或用 2h 表示这么久以前</translation>
    </message>
    <message>
        <source>List the nodes as they were</source>
        <translation>列出节点当时的状态</translation>
    </message>
    <message>
        <source>Say what has changed since then</source>
        <translation>说明此后发生了哪些变化</translation>
    </message>
    <message>
        <source>Show one node&apos;s timeline</source>
        <translation>显示某个节点的时间线</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>节点名称</translation>
    </message>
    <message>
        <source>Show or set how long the past is kept</source>
        <translation>显示或设置历史记录的保留时长</translation>
    </message>
    <message>
        <source>0 keeps it for ever</source>
        <translation>0 表示永久保留</translation>
    </message>
    <message>
        <source>Inspects and repairs HPC clusters over SSH. Try: nodes -c practice</source>
        <translation>通过 SSH 检查和修复 HPC 集群。试试：nodes -c practice</translation>
    </message>
    <message>
        <source>Where clusters and history are kept</source>
        <translation>保存集群和历史记录的位置</translation>
    </message>
    <message>
        <source>Print one JSON object; all other text goes to standard error</source>
        <translation>输出一个 JSON 对象；其他所有文本输出到标准错误</translation>
    </message>
    <message>
        <source>No operation was interrupted. For drains that another workstation left, add --foreign.</source>
        <translation>没有中断的操作。如需处理其他工作站遗留的排空，请加上 --foreign。</translation>
    </message>
    <message>
        <source>Operation %1 is still running, and is left alone.</source>
        <translation>操作 %1 仍在运行，因此不予处理。</translation>
    </message>
    <message>
        <source>There is no terminal to ask for the password on.</source>
        <translation>没有可用于询问密码的终端。</translation>
    </message>
    <message>
        <source>Add --password-file.</source>
        <translation>请加上 --password-file。</translation>
    </message>
    <message>
        <source>Password, for the system&apos;s keychain:</source>
        <translation>密码（将存入系统密钥环）：</translation>
    </message>
    <message>
        <source>No mail server is set.</source>
        <translation>未设置邮件服务器。</translation>
    </message>
    <message>
        <source>Mail goes from %1 through %2, port %3 (%4).</source>
        <translation>邮件由 %1 经 %2 的端口 %3 发出（%4）。</translation>
    </message>
    <message>
        <source>The server has accepted a test mail.</source>
        <translation>服务器已接受测试邮件。</translation>
    </message>
    <message>
        <source>Show, change or test the mail settings</source>
        <translation>显示、更改或测试邮件设置</translation>
    </message>
    <message>
        <source>The SMTP server</source>
        <translation>SMTP 服务器</translation>
    </message>
    <message>
        <source>starttls unless given</source>
        <translation>默认为 starttls</translation>
    </message>
    <message>
        <source>The sender</source>
        <translation>发件人</translation>
    </message>
    <message>
        <source>To log in; the password is asked for</source>
        <translation>用于登录；会询问密码</translation>
    </message>
    <message>
        <source>Certificates to trust in place of the system&apos;s</source>
        <translation>要信任的证书，代替系统证书</translation>
    </message>
    <message>
        <source>Send a test mail</source>
        <translation>发送测试邮件</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Make reports, now or on a schedule</source>
        <translation>立即或定时生成报告</translation>
    </message>
    <message>
        <source>Write one report to a file</source>
        <translation>将一份报告写入文件</translation>
    </message>
    <message>
        <source>Ending in .html, .pdf or .csv</source>
        <translation>以 .html、.pdf 或 .csv 结尾</translation>
    </message>
    <message>
        <source>For an incident report</source>
        <translation>用于事件报告</translation>
    </message>
    <message>
        <source>Use only what is recorded, without connecting</source>
        <translation>仅使用已记录的数据，不连接集群</translation>
    </message>
    <message>
        <source>No timer is installed, so nothing runs by itself. To install one: clusterdeck-cli report schedule install</source>
        <translation>未安装定时器，因此不会自动运行。安装方法：clusterdeck-cli report schedule install</translation>
    </message>
    <message>
        <source>Every 5 minutes, %1 collects and delivers what is due.</source>
        <translation>%1 每 5 分钟采集一次数据，并投递到期的报告。</translation>
    </message>
    <message>
        <source>Added schedule %1: %2</source>
        <translation>已添加定时任务 %1：%2</translation>
    </message>
    <message>
        <source>REPORT</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>TO</source>
        <translation>投递到</translation>
    </message>
    <message>
        <source>LAST RUN</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>There is no schedule %1.</source>
        <translation>定时任务 %1 不存在。</translation>
    </message>
    <message>
        <source>Removed schedule %1.</source>
        <translation>已移除定时任务 %1。</translation>
    </message>
    <message>
        <source>Schedule a report</source>
        <translation>为报告创建定时任务</translation>
    </message>
    <message>
        <source>07:00 unless given</source>
        <translation>默认为 07:00</translation>
    </message>
    <message>
        <source>pdf unless given</source>
        <translation>默认为 pdf</translation>
    </message>
    <message>
        <source>Remove a schedule</source>
        <translation>移除定时任务</translation>
    </message>
    <message>
        <source>Collect from every cluster, and deliver what is due</source>
        <translation>从所有集群采集数据，并投递到期的报告</translation>
    </message>
    <message>
        <source>Every cluster can be reached unattended.</source>
        <translation>所有集群均可在无人值守时访问。</translation>
    </message>
    <message>
        <source>Remove that timer</source>
        <translation>移除该定时器</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>of a program</comment>
        <translation>用法</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>“%3” is not a whole number from %1 to %2.</source>
        <translation>“%3”不是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>A verb is missing.</source>
        <translation>缺少子命令。</translation>
    </message>
    <message>
        <source>SUBJECT</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>NOW</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>及另外 %L1 项</translation>
    </message>
    <message>
        <source>To enable them, add --enable to “thresholds set”.</source>
        <translation>如需启用它们，请在“thresholds set”后加上 --enable。</translation>
    </message>
    <message>
        <source>MEANING</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Suggested: %1=%2. %3</source>
        <translation>建议：%1=%2。%3</translation>
    </message>
    <message>
        <source>Give NAME=VALUE, --enable or --clear-errors.</source>
        <translation>请指定 NAME=VALUE、--enable 或 --clear-errors。</translation>
    </message>
    <message>
        <source>See: clusterdeck-cli errors list -c %1</source>
        <translation>参见：clusterdeck-cli errors list -c %1</translation>
    </message>
    <message>
        <source>No temporary change is due.</source>
        <translation>没有到期的临时更改。</translation>
    </message>
    <message>
        <source>Operation %1 is not temporary.</source>
        <translation>操作 %1 不是临时的。</translation>
    </message>
    <message>
        <source>Operation %1 is no longer temporary.</source>
        <translation>操作 %1 已不再是临时的。</translation>
    </message>
    <message>
        <source>Show and set a queue&apos;s thresholds and limits</source>
        <translation>显示和设置队列的阈值与限制</translation>
    </message>
    <message>
        <source>QUEUE, QUEUE@HOST or QUEUE@@GROUP</source>
        <translation>QUEUE、QUEUE@HOST 或 QUEUE@@GROUP</translation>
    </message>
    <message>
        <source>NAME=VALUE; on Grid Engine also suspend:NAME=VALUE and slots=N</source>
        <translation>NAME=VALUE；Grid Engine 上还可用 suspend:NAME=VALUE 和 slots=N</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>更改这些值</translation>
    </message>
    <message>
        <source>Also enable disabled instances</source>
        <translation>同时启用已禁用的实例</translation>
    </message>
    <message>
        <source>Also clear state E of instances</source>
        <translation>同时清除实例的 E 状态</translation>
    </message>
    <message>
        <source>Offer to revert the change after this time</source>
        <translation>经过此时间后提示还原更改</translation>
    </message>
    <message>
        <source>Undo the temporary changes that are due</source>
        <translation>撤销已到期的临时更改</translation>
    </message>
    <message>
        <source>Make a temporary change permanent</source>
        <translation>将临时更改转为永久更改</translation>
    </message>
    <message>
        <source>Its id, as history lists it</source>
        <translation>操作的 ID，即 history 中列出的 ID</translation>
    </message>
    <message>
        <source>Reverse an operation</source>
        <translation>撤销操作</translation>
    </message>
    <message>
        <source>“%1” is not a host name or address.</source>
        <translation>“%1”不是主机名或地址。</translation>
    </message>
    <message>
        <source>Give the user and the port separately.</source>
        <translation>请单独指定用户和端口。</translation>
    </message>
    <message>
        <source>“%1” is not a user name.</source>
        <translation>“%1”不是用户名。</translation>
    </message>
    <message>
        <source>“%1” is not of the form USER@HOST:PORT, where only the host is needed.</source>
        <translation>“%1”不符合 USER@HOST:PORT 格式（其中只有主机是必需的）。</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>“%1” cannot be a cluster&apos;s name.</source>
        <translation>“%1”不能用作集群名称。</translation>
    </message>
    <message>
        <source>Use up to 64 letters, digits, spaces, dots, hyphens and underscores.</source>
        <translation>请使用字母、数字、空格、点、连字符和下划线，最多 64 个字符。</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 不是可读取的文件。</translation>
    </message>
    <message>
        <source>“%1” is not the code of an AWS region.</source>
        <translation>“%1”不是 AWS 区域代码。</translation>
    </message>
    <message>
        <source>Write it like eu-west-1.</source>
        <translation>格式如 eu-west-1。</translation>
    </message>
    <message>
        <source>The endpoint must start with https:// or http://, and hold no password.</source>
        <translation>端点必须以 https:// 或 http:// 开头，且不得包含密码。</translation>
    </message>
    <message>
        <source>An AWS profile, endpoint or group needs a region too.</source>
        <translation>指定 AWS 配置文件、端点或伸缩组时，还需指定区域。</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>A host list looks like n[01-16],gpu3.</source>
        <translation>主机列表的格式如 n[01-16],gpu3。</translation>
    </message>
    <message>
        <source>The host list has more than %L1 names.</source>
        <translation>主机列表中的名称超过 %L1 个。</translation>
    </message>
    <message>
        <source>“%1” is not a number or a rising range.</source>
        <translation>“%1”不是数字或递增的范围。</translation>
    </message>
    <message>
        <source>A name in the host list has more than %1 characters.</source>
        <translation>主机列表中有名称超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The host list has a stray “%1” at position %2.</source>
        <translation>主机列表的位置 %2 处有多余的“%1”。</translation>
    </message>
    <message>
        <source>%1… (%2 in all)</source>
        <translation>%1…（共 %2 个）</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Completing</source>
        <translation>正在结束</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>In error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>in no queue</source>
        <translation>不属于任何队列</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Partly busy</source>
        <translation>部分占用</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>满载</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>排空中</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>宕机</translation>
    </message>
    <message>
        <source>Load alarm</source>
        <translation>负载告警</translation>
    </message>
    <message>
        <source>Queue error</source>
        <translation>队列错误</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>维护</translation>
    </message>
    <message>
        <source>Powered down</source>
        <translation>已关机</translation>
    </message>
    <message>
        <source>%1, not responding</source>
        <translation>%1，无响应</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>“%1”不是有效的时间。</translation>
    </message>
    <message>
        <source>Write it like 2026-03-07 or 2026-03-07T14:30, or like 7d or 2h for that long ago.</source>
        <translation>格式如 2026-03-07 或 2026-03-07T14:30，也可用 7d 或 2h 表示这么久以前。</translation>
    </message>
    <message>
        <source>“%1” is not a time zone.</source>
        <translation>“%1”不是有效的时区。</translation>
    </message>
    <message>
        <source>Write it like Europe/London or UTC+05:30.</source>
        <translation>格式如 Europe/London 或 UTC+05:30。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>There is no field “%1”. Use quotes to search for that text.</source>
        <translation>没有“%1”字段。如需搜索该文本，请加引号。</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>可用字段：%1。</translation>
    </message>
    <message>
        <source>load alarm, so no jobs start</source>
        <translation>负载告警，因此不启动作业</translation>
    </message>
    <message>
        <source>suspend alarm, so running jobs are being suspended</source>
        <translation>挂起告警，因此运行中的作业正被挂起</translation>
    </message>
    <message>
        <source>unreachable, because the host&apos;s execution daemon does not answer</source>
        <translation>不可达，因为主机的执行守护进程无响应</translation>
    </message>
    <message>
        <source>disabled, by an administrator or a tool</source>
        <translation>已禁用，由管理员或工具设置</translation>
    </message>
    <message>
        <source>disabled by its calendar</source>
        <translation>已被其日历禁用</translation>
    </message>
    <message>
        <source>suspended by an administrator</source>
        <translation>已被管理员挂起</translation>
    </message>
    <message>
        <source>suspended by its calendar</source>
        <translation>已被其日历挂起</translation>
    </message>
    <message>
        <source>in error, after a job could not be started</source>
        <translation>出错，因为有作业未能启动</translation>
    </message>
    <message>
        <source>ambiguous configuration, because two host groups override one setting</source>
        <translation>配置有歧义，因为两个主机组覆盖了同一项设置</translation>
    </message>
    <message>
        <source>orphaned: removed from the queue, but still running jobs</source>
        <translation>孤立：已从队列中移除，但仍在运行作业</translation>
    </message>
    <message>
        <source>its jobs are preempted</source>
        <translation>其作业已被抢占</translation>
    </message>
    <message>
        <source>a state that ClusterDeck does not know</source>
        <translation>ClusterDeck 无法识别的状态</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>down</source>
        <translation>宕机</translation>
    </message>
    <message>
        <source>up</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>在队列中</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>nice %1</source>
        <translation>nice 值 %1</translation>
    </message>
    <message>
        <source>in error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>dependent</source>
        <translation>有依赖</translation>
    </message>
    <message>
        <source>free to start</source>
        <translation>可启动</translation>
    </message>
    <message>
        <source>terminated</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>powered down</source>
        <translation>已关机</translation>
    </message>
    <message>
        <source>still loaded</source>
        <translation>仍有负载</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>负载已回落</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>without a note</source>
        <translation>无备注</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>Closed to new jobs</source>
        <translation>不接收新作业</translation>
    </message>
    <message>
        <source>Starting no jobs</source>
        <translation>不启动作业</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>未激活</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>a date format, which must give ten characters</comment>
        <translation>yyyy/MM/dd</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date format</comment>
        <translation>M/d</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln probe(s)</source>
        <translation>
            <numerusform>%Ln 次探测</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a duration above zero.</source>
        <translation>“%1”不是大于零的时长。</translation>
    </message>
    <message>
        <source>Write it like 90s, 10m or 1h30m.</source>
        <translation>格式如 90s、10m 或 1h30m。</translation>
    </message>
    <message>
        <source>“%1” could mean two amounts.</source>
        <translation>“%1”可能表示两个不同的数额。</translation>
    </message>
    <message>
        <source>“%1” is not an amount above zero.</source>
        <translation>“%1”不是大于零的数额。</translation>
    </message>
    <message>
        <source>Write it like 0.085, without a currency.</source>
        <translation>格式如 0.085，不带货币单位。</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>No line of this text is from the log of the Alces Flight autoscaler.</source>
        <translation>此文本中没有任何一行来自 Alces Flight 自动伸缩器的日志。</translation>
    </message>
    <message>
        <source>Its lines look like “Mar  7 04:25:02 [autoscaler] Performing scale-in check”, and it is usually %1.</source>
        <translation>其日志行形如“Mar  7 04:25:02 [autoscaler] Performing scale-in check”，日志通常位于 %1。</translation>
    </message>
    <message>
        <source>Autoscaling is disabled, so no node is added or retired.</source>
        <translation>自动伸缩已禁用，因此不会添加或回收节点。</translation>
    </message>
    <message>
        <source>The autoscaler has written nothing for %1, although it should run every 5 minutes.</source>
        <translation>自动伸缩器本应每 5 分钟运行一次，但已有 %1 未写入任何日志。</translation>
    </message>
    <message>
        <source>Check “alces configure autoscaling status”, and that cron is running on the head node.</source>
        <translation>请检查“alces configure autoscaling status”，并确认头节点上的 cron 正在运行。</translation>
    </message>
    <message>
        <source>The autoscaler&apos;s log runs from %1 to %2.</source>
        <translation>自动伸缩器的日志涵盖 %1 至 %2。</translation>
    </message>
    <message>
        <source>Launch times in the log are later than their own lines, and were not used. Check the log&apos;s time zone.</source>
        <translation>日志中的启动时间晚于其所在行的时间，因此未予采用。请检查日志的时区。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>End of the log</source>
        <translation>日志结尾</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>Billing hour</source>
        <translation>计费小时</translation>
    </message>
    <message>
        <source>May be retired</source>
        <translation>可回收</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时长</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) wait(s) only for nodes.</source>
        <translation>
            <numerusform>%Ln 个作业仅因缺少节点而等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 的设置：%2。</translation>
    </message>
    <message>
        <source>The sizing wizard shows what a higher maximum would cost, and how much waiting it would save.</source>
        <translation>规模规划向导可显示提高最大值的成本，以及能减少多少等待。</translation>
    </message>
    <message>
        <source>%1 is switched off, so no node is started or stopped.</source>
        <translation>%1 已关闭，因此不会启动或停止节点。</translation>
    </message>
    <message>
        <source>The threshold wizard can switch it on.</source>
        <translation>可以用阈值向导将其开启。</translation>
    </message>
    <message>
        <source>%1 has no nodes, and is not growing.</source>
        <translation>%1 没有节点，也没有在扩容。</translation>
    </message>
    <message>
        <source>Launch: no instance is started.</source>
        <translation>Launch：不会启动实例。</translation>
    </message>
    <message>
        <source>Terminate: the group ends no instance when its capacity is lowered.</source>
        <translation>Terminate：调低容量时，伸缩组不会终止实例。</translation>
    </message>
    <message>
        <source>AlarmNotification: its scaling policies do not run.</source>
        <translation>AlarmNotification：其伸缩策略不会执行。</translation>
    </message>
    <message>
        <source>%1 has suspended processes: %2.</source>
        <translation>%1 有已挂起的流程：%2。</translation>
    </message>
    <message>
        <source>AWS suspends Launch by itself after a day of failed launches. Once the cause is gone, use “aws autoscaling resume-processes”.</source>
        <translation>启动持续失败一天后，AWS 会自动挂起 Launch。排除原因后，请使用“aws autoscaling resume-processes”。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 instances that it wants, because launches fail.</source>
        <translation>由于启动失败，%1 期望 %3 个实例，但只有 %2 个。</translation>
    </message>
    <message>
        <source>The messages name the cause, such as a quota, a lack of capacity, or a launch template that is gone.</source>
        <translation>消息中指出了原因，例如配额限制、容量不足或启动模板已不存在。</translation>
    </message>
    <message>
        <source>%1 (%2) has run since %3.</source>
        <translation>%1（%2）自 %3 起一直在运行。</translation>
    </message>
    <message>
        <source>%1 was taken offline at %2 (%3), and launched at %4.</source>
        <translation>%1 于 %2 下线（%3），于 %4 启动。</translation>
    </message>
    <message>
        <source>Bring them online, unless the reason still holds.</source>
        <translation>除非原因仍然成立，否则请将其上线。</translation>
    </message>
    <message>
        <source>The autoscaler knows of no group, so it cannot add a node.</source>
        <translation>自动伸缩器不知道任何伸缩组，因此无法添加节点。</translation>
    </message>
    <message>
        <source>To stop paying for them now, retire them.</source>
        <translation>如需立即停止为其付费，请将其回收。</translation>
    </message>
    <message>
        <source>Lower the minimum if no node needs to stand ready.</source>
        <translation>如果不需要节点随时待命，请调低最小值。</translation>
    </message>
    <message>
        <source>The autoscaler tried to retire %1, and failed.</source>
        <translation>自动伸缩器尝试回收 %1，但失败了。</translation>
    </message>
    <message>
        <source>Check the head node&apos;s permission to terminate instances of the group.</source>
        <translation>请检查头节点是否有权终止该伸缩组的实例。</translation>
    </message>
    <message>
        <source>The autoscaler lists %1 as empty, and does nothing, because it knows of no group for them.</source>
        <translation>自动伸缩器将 %1 列为无作业，但因不知道其所属的伸缩组而未做处理。</translation>
    </message>
    <message>
        <source>AWS does not know that a node is idle. Check whatever lowers this group&apos;s capacity.</source>
        <translation>AWS 并不知道节点是否空闲。请检查负责调低此伸缩组容量的机制。</translation>
    </message>
    <message>
        <source>The autoscaler retired %1 at %2.</source>
        <translation>自动伸缩器于 %2 回收了 %1。</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 属于 %2。</translation>
    </message>
    <message>
        <source>%1 was empty at every check from %2 to %3.</source>
        <translation>从 %2 到 %3 的每次检查中，%1 都没有作业。</translation>
    </message>
    <message>
        <source>%1 is out of service, so the autoscaler does not list it as empty.</source>
        <translation>%1 已停止服务，因此自动伸缩器不会将其列为无作业。</translation>
    </message>
    <message>
        <source>%1 is protected from scale-in, but this autoscaler ends instances by their id, which protection does not prevent.</source>
        <translation>%1 受缩容保护，但此自动伸缩器按 ID 终止实例，缩容保护无法阻止。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 没有作业。</translation>
    </message>
    <message>
        <source>The scheduler does not say since when a node has been idle.</source>
        <translation>调度器不提供节点从何时开始空闲的信息。</translation>
    </message>
    <message>
        <source>%L1 node-minutes</source>
        <translation>%L1 节点分钟</translation>
    </message>
    <message>
        <source>Under per-second billing, the rest of the wait costs %1. Under hourly billing it is already paid for.</source>
        <translation>按秒计费时，剩余等待时间的成本为 %1。按小时计费时，这段时间已经付费。</translation>
    </message>
    <message>
        <source>Job %1 has not started.</source>
        <translation>作业 %1 尚未启动。</translation>
    </message>
    <message>
        <source>Job %1 started at %2, and has run for %3 of its %4.</source>
        <translation>作业 %1 于 %2 启动，已运行 %3（时限：%4）。</translation>
    </message>
    <message>
        <source>unlimited time</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Job %1 was deferred because job %2 really is running past its limit on %3.</source>
        <translation>作业 %1 被推迟，是因为作业 %2 确实在 %3 上超时运行。</translation>
    </message>
    <message>
        <source>NodeStateDelayNC=%1 is the clue: it is 0 unless a busy node has delayed the reservation by NODEBUSYSTATEDELAYTIME.</source>
        <translation>线索是 NodeStateDelayNC=%1：除非繁忙节点使预留延后了 NODEBUSYSTATEDELAYTIME，否则该值为 0。</translation>
    </message>
    <message>
        <source>The log no longer says why. The usual cause is a node with load and no job.</source>
        <translation>日志中已查不到原因。常见原因是某个节点有负载却无作业。</translation>
    </message>
    <message>
        <source>Check with “checkjob” whether job %1 was running past its limit.</source>
        <translation>请用“checkjob”检查作业 %1 当时是否超时运行。</translation>
    </message>
    <message>
        <source>Job %1 was deferred: %2</source>
        <translation>作业 %1 被推迟：%2</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Deferred</source>
        <translation>已推迟</translation>
    </message>
    <message>
        <source>The log does not say how long the reservations are. The timeline draws them as %1.</source>
        <translation>日志未说明预留的时长。时间线按 %1 绘制。</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Overlap of %1</source>
        <translation>重叠 %1</translation>
    </message>
    <message>
        <source>As first reserved</source>
        <translation>最初的预留</translation>
    </message>
    <message>
        <source>Job %1, pushed back</source>
        <translation>作业 %1，已后移</translation>
    </message>
    <message>
        <source>No job is deferred, and no node has load without a job.</source>
        <translation>没有被推迟的作业，也不存在有负载却无作业的节点。</translation>
    </message>
    <message>
        <source>List the processes there. A job that has only just ended leaves its load for a few minutes.</source>
        <translation>请列出其上的进程。刚结束的作业，其负载会残留几分钟。</translation>
    </message>
    <message>
        <source>it is compressed, and not with gzip.</source>
        <translation>文件已压缩，且不是 gzip 格式。</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <translation>请先解压。</translation>
    </message>
    <message>
        <source>it holds more than %1.</source>
        <translation>其内容超过 %1。</translation>
    </message>
    <message>
        <source>its compressed data is damaged.</source>
        <translation>其压缩数据已损坏。</translation>
    </message>
    <message>
        <source>The compressed file ends early, so the latest lines are missing.</source>
        <translation>压缩文件不完整，因此缺少最新的行。</translation>
    </message>
    <message>
        <source>The dates could have the day or the month first. They are read with the month first.</source>
        <translation>日期可能是日在前，也可能是月在前。现按月在前解析。</translation>
    </message>
    <message>
        <source>Write it like 03:41:30, or like 2026-03-07T03:41:30Z.</source>
        <translation>格式如 03:41:30 或 2026-03-07T03:41:30Z。</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3 CPUs and a minimum of %4 give %L5 points for size.</source>
        <translation>%2 的作业 %1：%3 个 CPU、最少 %4，规模得分为 %L5。</translation>
    </message>
    <message>
        <source>The size factor is its weight × %1. Without --nodes, a job&apos;s minimum is 1 node.</source>
        <translation>规模因子等于其权重 × %1。未指定 --nodes 时，作业的最少节点数为 1。</translation>
    </message>
    <message>
        <source>Without that difference the order would flip, and job %1 would be first.</source>
        <translation>若没有这一差别，顺序将会颠倒，作业 %1 将排在前面。</translation>
    </message>
    <message>
        <source> with </source>
        <translation> 以及 </translation>
    </message>
    <message>
        <source>Job %1 has priority %2, and is number %3 of %4.</source>
        <translation>作业 %1 的优先级为 %2，在 %4 个作业中排第 %3 位。</translation>
    </message>
    <message>
        <source>Jobs %1 and %2 have the same priority, so the older goes first.</source>
        <translation>作业 %1 和 %2 的优先级相同，因此较早提交的优先。</translation>
    </message>
    <message>
        <source>The scheduler gives job %1 %L2 points for size, but its configuration gives %L3.</source>
        <translation>调度器给作业 %1 的规模得分为 %L2，但按其配置应为 %L3。</translation>
    </message>
    <message>
        <source>The head node&apos;s clock is %1 ahead of this computer&apos;s.</source>
        <translation>头节点的时钟比本机快 %1。</translation>
    </message>
    <message>
        <source>The head node&apos;s clock is %1 behind this computer&apos;s.</source>
        <translation>头节点的时钟比本机慢 %1。</translation>
    </message>
    <message>
        <source>Check the node&apos;s power and network, and that the scheduler&apos;s daemon runs on it.</source>
        <translation>请检查节点的电源和网络，并确认其上的调度器守护进程正在运行。</translation>
    </message>
    <message>
        <source>A GPU or other device is missing. Check its driver and gres.conf, and restart slurmd.</source>
        <translation>缺少 GPU 或其他设备。请检查其驱动程序和 gres.conf，然后重启 slurmd。</translation>
    </message>
    <message>
        <source>slurmd could not run a job&apos;s script. Check that its spool folder is writable and not full.</source>
        <translation>slurmd 无法运行作业脚本。请确认其 spool 目录可写且未满。</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>已持续 %1</translation>
    </message>
    <message>
        <source>set by %1</source>
        <translation>由 %1 设置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 down (%2): %3.</source>
        <translation>%1宕机（%2）：%3。</translation>
    </message>
    <message>
        <source>%1 offline (%2): %3.</source>
        <translation>%1离线（%2）：%3。</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>未给出原因</translation>
    </message>
    <message>
        <source>A load alarm keeps %1 from starting jobs on %2.</source>
        <translation>负载告警使 %1 无法在 %2 上启动作业。</translation>
    </message>
    <message>
        <source>Job %1 can never start as it is. %2</source>
        <translation>按现状，作业 %1 永远无法启动。%2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>等待中：%1</translation>
    </message>
    <message>
        <source>Tasks that have waited for over %1, and would fit: %L2</source>
        <translation>等待超过 %1 且本可容纳的任务数：%L2</translation>
    </message>
    <message>
        <source>Job %1 has left the queue.</source>
        <translation>作业 %1 已离开队列。</translation>
    </message>
    <message>
        <source>Job %1 of %2: %3</source>
        <translation>%2 的作业 %1：%3</translation>
    </message>
    <message>
        <source>The owner can change that time.</source>
        <translation>所有者可以更改该时间。</translation>
    </message>
    <message>
        <source>An administrator can open it, or the owner can move the job.</source>
        <translation>管理员可以开放该队列，或由所有者将作业移到其他队列。</translation>
    </message>
    <message>
        <source>The owner can ask for less or move the job, or an administrator can raise the limit.</source>
        <translation>所有者可以减少请求量或将作业移到其他队列，也可由管理员提高上限。</translation>
    </message>
    <message>
        <source>%1, because: %2</source>
        <translation>%1，原因：%2</translation>
    </message>
    <message>
        <source>%L1 more answers are not shown. The command line gives them all.</source>
        <translation>另有 %L1 条结果未显示。命令行可给出全部结果。</translation>
    </message>
    <message>
        <source>Change Priority</source>
        <translation>更改优先级</translation>
    </message>
    <message>
        <source>Command to run on %1:</source>
        <translation>要在 %1 上运行的命令：</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Unknown Host</source>
        <translation>未知主机</translation>
    </message>
    <message>
        <source>&amp;Trust This Key</source>
        <translation>信任此密钥(&amp;T)</translation>
    </message>
    <message>
        <source>Log In</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Scheduler&apos;s state</source>
        <translation>调度器中的状态</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Array tasks</source>
        <translation>数组任务</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖于</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交时间</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Job %1 has no tasks of its own.</source>
        <translation>作业 %1 没有自己的任务。</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>No job is waiting or running.</source>
        <translation>没有等待中或运行中的作业。</translation>
    </message>
    <message>
        <source>The jobs have not been read yet.</source>
        <translation>尚未读取作业。</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>所有作业</translation>
    </message>
    <message>
        <source>By state</source>
        <translation>按状态</translation>
    </message>
    <message>
        <source>By queue</source>
        <translation>按队列</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>按用户</translation>
    </message>
    <message>
        <source>In a search: %1</source>
        <translation>搜索时写作：%1</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>已保存的筛选器</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，自 %2 起</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>设置者</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>已用核数</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>GPUs in use</source>
        <translation>已用 GPU</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Booted</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Each bar is one poll, the latest on the right.</source>
        <translation>每根柱代表一次轮询，最新的在右侧。</translation>
    </message>
    <message>
        <source>No job is on %1.</source>
        <translation>%1 上没有作业。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>集群没有节点。</translation>
    </message>
    <message>
        <source>The nodes have not been read yet.</source>
        <translation>尚未读取节点。</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>停止服务</translation>
    </message>
    <message>
        <source>My groups</source>
        <translation>我的分组</translation>
    </message>
    <message>
        <source>By health</source>
        <translation>按健康状况</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>按特性</translation>
    </message>
    <message>
        <source>By reservation</source>
        <translation>按预留</translation>
    </message>
    <message>
        <source>A desktop console for HPC clusters.</source>
        <translation>HPC 集群的桌面控制台。</translation>
    </message>
    <message>
        <source>ClusterDeck cannot start</source>
        <translation>ClusterDeck 无法启动</translation>
    </message>
    <message>
        <source>Nodes by state</source>
        <translation>各状态的节点数</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Resource Management</source>
        <translation>资源管理</translation>
    </message>
    <message>
        <source>Job Management</source>
        <translation>作业管理</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Charts and Reports</source>
        <translation>图表和报告</translation>
    </message>
    <message>
        <source>Operations Log</source>
        <translation>操作日志</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when ClusterDeck is started again.</source>
        <translation>重新启动 ClusterDeck 后，语言更改才会生效。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>De&amp;sktop&apos;s Theme</source>
        <translation>跟随桌面主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Find a &amp;Bad Node…</source>
        <translation>查找故障节点(&amp;B)…</translation>
    </message>
    <message>
        <source>Queue &amp;Thresholds…</source>
        <translation>队列阈值(&amp;T)…</translation>
    </message>
    <message>
        <source>Clear Job &amp;Errors…</source>
        <translation>清除作业错误(&amp;E)…</translation>
    </message>
    <message>
        <source>E&amp;xplain Autoscaling…</source>
        <translation>分析自动伸缩(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Size a Scaling Group…</source>
        <translation>规划伸缩组规模(&amp;S)…</translation>
    </message>
    <message>
        <source>Explain &amp;Deferred Jobs…</source>
        <translation>分析被推迟的作业(&amp;D)…</translation>
    </message>
    <message>
        <source>Find Stray &amp;Processes…</source>
        <translation>查找残留进程(&amp;P)…</translation>
    </message>
    <message>
        <source>Compare &amp;Priorities…</source>
        <translation>比较优先级(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Why Is It Waiting?…</source>
        <translation>为何在等待？(&amp;W)…</translation>
    </message>
    <message>
        <source>Bring O&amp;nline…</source>
        <translation>上线(&amp;N)…</translation>
    </message>
    <message>
        <source>Take &amp;Offline…</source>
        <translation>下线(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;sume…</source>
        <translation>继续(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>Open the &amp;Wizard…</source>
        <translation>打开向导(&amp;W)…</translation>
    </message>
    <message>
        <source>No wizard deals with this.</source>
        <translation>没有可处理此问题的向导。</translation>
    </message>
    <message>
        <source>Choose a cluster first.</source>
        <translation>请先选择集群。</translation>
    </message>
    <message>
        <source>The cluster is not connected.</source>
        <translation>集群未连接。</translation>
    </message>
    <message>
        <source>The cluster is read-only.</source>
        <translation>集群是只读的。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>This step cannot be undone.</source>
        <translation>此步骤无法撤销。</translation>
    </message>
    <message>
        <source>To reverse it</source>
        <translation>撤销方法</translation>
    </message>
    <message>
        <source>Scheduler settings</source>
        <translation>调度器设置</translation>
    </message>
    <message>
        <source>There is already a cluster named “%1”.</source>
        <translation>已存在名为“%1”的集群。</translation>
    </message>
    <message>
        <source>There is no cluster named “%1”.</source>
        <translation>没有名为“%1”的集群。</translation>
    </message>
    <message>
        <source>The clusters are: %1.</source>
        <translation>现有集群：%1。</translation>
    </message>
    <message>
        <source>That cluster has been removed from ClusterDeck.</source>
        <translation>该集群已从 ClusterDeck 中移除。</translation>
    </message>
    <message>
        <source>The history in %1 was damaged, and has been replaced.</source>
        <translation>%1 中的历史记录已损坏，并已被替换。</translation>
    </message>
    <message>
        <source>Start ClusterDeck again.</source>
        <translation>请重新启动 ClusterDeck。</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Check that you may write to its folder, and that Qt&apos;s SQLite driver is installed.</source>
        <translation>请确认您对其所在目录有写权限，且已安装 Qt 的 SQLite 驱动程序。</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>无法使用 %1 中的历史记录：%2</translation>
    </message>
    <message>
        <source>Start ClusterDeck again. It then sets the file aside, and keeps what can be read.</source>
        <translation>请重新启动 ClusterDeck。届时会将该文件另行存放，并保留其中可读取的内容。</translation>
    </message>
    <message>
        <source>Check the free space and the permissions there, and that no other program has locked it.</source>
        <translation>请检查该位置的可用空间和权限，并确认没有其他程序将其锁定。</translation>
    </message>
    <message>
        <source>%1 was written by a later version of ClusterDeck.</source>
        <translation>%1 由更高版本的 ClusterDeck 写入。</translation>
    </message>
    <message>
        <source>Use that version, or another data folder.</source>
        <translation>请使用该版本，或改用其他数据目录。</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be set aside.</source>
        <translation>%1 已损坏，且无法另行存放。</translation>
    </message>
    <message>
        <source>Close every other ClusterDeck, and check the folder&apos;s permissions.</source>
        <translation>请关闭其他所有 ClusterDeck，并检查目录的权限。</translation>
    </message>
    <message>
        <source>%1 cannot be prepared.</source>
        <translation>无法初始化 %1。</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be created.</source>
        <translation>无法创建数据目录 %1。</translation>
    </message>
    <message>
        <source>Check its permissions, or choose another with --data-dir.</source>
        <translation>请检查其权限，或用 --data-dir 指定其他目录。</translation>
    </message>
    <message>
        <source>There is no operation “%1”.</source>
        <translation>操作“%1”不存在。</translation>
    </message>
    <message>
        <source>Operation %1 is still running.</source>
        <translation>操作 %1 仍在运行。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it where it was started.</source>
        <translation>请等待其结束，或在启动它的地方取消。</translation>
    </message>
    <message>
        <source>No file can be created in %1.</source>
        <translation>无法在 %1 中创建文件。</translation>
    </message>
    <message>
        <source>Check the free space and the permissions there.</source>
        <translation>请检查该位置的可用空间和权限。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>The simulated nodes know only hostname, nproc and uname -r.</source>
        <translation>模拟节点仅支持 hostname、nproc 和 uname -r。</translation>
    </message>
    <message>
        <source>Simulated cloud</source>
        <translation>模拟云</translation>
    </message>
    <message>
        <source>In the scheduler&apos;s configuration file:</source>
        <translation>在调度器的配置文件中：</translation>
    </message>
    <message>
        <source>The simulated head node knows only sweep-check, true, false and exit N.</source>
        <translation>模拟头节点仅支持 sweep-check、true、false 和 exit N。</translation>
    </message>
    <message>
        <source>Simulated scheduler</source>
        <translation>模拟调度器</translation>
    </message>
    <message>
        <source>Simulated output</source>
        <translation>模拟输出</translation>
    </message>
    <message>
        <source>The practice cluster does not simulate this.</source>
        <translation>练习集群不模拟此功能。</translation>
    </message>
    <message>
        <source>The practice cluster cannot keep its state in %1.</source>
        <translation>练习集群无法将其状态保存到 %1。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>其中有 %1。</translation>
    </message>
    <message>
        <source>%1 cannot have been launched after the log ends, at %2.</source>
        <translation>%1 的启动时间不可能晚于日志的结束时间 %2。</translation>
    </message>
    <message>
        <source>The head node has no file %1.</source>
        <translation>头节点上没有文件 %1。</translation>
    </message>
    <message>
        <source>Check the autoscaling settings of this cluster.</source>
        <translation>请检查此集群的自动伸缩设置。</translation>
    </message>
    <message>
        <source>%1 has no desired capacity: the scheduler starts nodes as jobs need them.</source>
        <translation>%1 没有期望容量：调度器会按作业需要启动节点。</translation>
    </message>
    <message>
        <source>To power idle nodes down now, retire them.</source>
        <translation>如需立即将空闲节点关机，请将其回收。</translation>
    </message>
    <message>
        <source>The minimum of %1 is above the maximum of %2.</source>
        <translation>最小值 %1 大于最大值 %2。</translation>
    </message>
    <message>
        <source>Lower the desired capacity too, which retires idle nodes.</source>
        <translation>请同时调低期望容量，这会回收空闲节点。</translation>
    </message>
    <message>
        <source>No scaling group has a node or instance named %1.</source>
        <translation>所有伸缩组中都没有名为 %1 的节点或实例。</translation>
    </message>
    <message>
        <source>%1 has no node or instance named %2.</source>
        <translation>%1 中没有名为 %2 的节点或实例。</translation>
    </message>
    <message>
        <source>Retire the nodes of one group at a time.</source>
        <translation>每次只能回收一个伸缩组的节点。</translation>
    </message>
    <message>
        <source>%1 would fall below its minimum: it has %2.</source>
        <translation>%1 将低于其最小值，其设置为：%2。</translation>
    </message>
    <message>
        <source>Lower the minimum first.</source>
        <translation>请先调低最小值。</translation>
    </message>
    <message>
        <source>Retire %1 from %2</source>
        <translation>从 %2 回收 %1</translation>
    </message>
    <message>
        <source>The practice cluster has a simulated group, and cannot reach AWS.</source>
        <translation>练习集群使用模拟的伸缩组，无法访问 AWS。</translation>
    </message>
    <message numerus="yes">
        <source>This rests on %Ln job(s) of %1 in the accounting, over %2.</source>
        <translation>
            <numerusform>依据是记账数据中 %1 的 %Ln 个作业，时间跨度为 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on %Ln job(s) of %1 seen by polling, over %2.</source>
        <translation>
            <numerusform>依据是轮询时看到的 %1 的 %Ln 个作业，时间跨度为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another queue, or search the nodes of one queue at a time.</source>
        <translation>请选择其他队列，或每次只排查一个队列的节点。</translation>
    </message>
    <message>
        <source>A probe job in %1 could preempt running jobs, which may end them.</source>
        <translation>%1 中的探测作业可能抢占运行中的作业，并可能导致其终止。</translation>
    </message>
    <message>
        <source>Choose another queue or another kind of probe, or allow preemption.</source>
        <translation>请选择其他队列或其他探测方式，或者允许抢占。</translation>
    </message>
    <message>
        <source>Suspects: %1 (%2).</source>
        <translation>可疑节点：%1（%2）。</translation>
    </message>
    <message>
        <source>The probe job may preempt running jobs. That CANNOT BE UNDONE.</source>
        <translation>探测作业可能抢占运行中的作业。这是【无法撤销】的。</translation>
    </message>
    <message>
        <source>A step counts as healthy only after %1 without the symptom.</source>
        <translation>每一步须经 %1均无症状，才算正常。</translation>
    </message>
    <message>
        <source>No node goes offline during the search. The probe runs on subsets of the suspects.</source>
        <translation>排查期间不会下线任何节点。探测在可疑节点的子集上运行。</translation>
    </message>
    <message>
        <source>Going offline kills no job. Each step waits up to %1 for its nodes to empty.</source>
        <translation>下线不会终止任何作业。每一步最多等待 %1，让节点上的作业结束。</translation>
    </message>
    <message>
        <source>Going offline kills no job, and no step waits for jobs to finish.</source>
        <translation>下线不会终止任何作业，各步骤也不等待作业结束。</translation>
    </message>
    <message>
        <source>At the end the culprits stay offline, and all else is put back.</source>
        <translation>结束时，问题节点保持离线，其余全部还原。</translation>
    </message>
    <message>
        <source>At the end, or if you cancel, every node is put back as it was.</source>
        <translation>结束或取消时，所有节点都将还原为原状。</translation>
    </message>
    <message>
        <source>The probe needs a command.</source>
        <translation>探测需要一条命令。</translation>
    </message>
    <message>
        <source>A probe can be repeated from 1 to %1 times.</source>
        <translation>探测可重复 1 到 %1 次。</translation>
    </message>
    <message>
        <source>The sweep must ask for at least one core.</source>
        <translation>参数扫描作业必须请求至少一个核。</translation>
    </message>
    <message>
        <source>The run time that counts as slow must be below the probe&apos;s time limit of %1.</source>
        <translation>判定为缓慢的运行时间必须小于探测的时限 %1。</translation>
    </message>
    <message>
        <source>The gentle mode needs a probe that runs on the suspects.</source>
        <translation>温和模式需要在可疑节点上运行的探测。</translation>
    </message>
    <message>
        <source>A bisection of another workstation has not finished.</source>
        <translation>其他工作站的二分法排查尚未结束。</translation>
    </message>
    <message>
        <source>None of the suspects is in service.</source>
        <translation>可疑节点均不在服务中。</translation>
    </message>
    <message>
        <source>Run the command on each suspect, or submit your own job from a probe on the head node.</source>
        <translation>请在每个可疑节点上运行该命令，或通过头节点上的探测提交您自己的作业。</translation>
    </message>
    <message>
        <source>Find a bad node among %1</source>
        <translation>在 %1 中查找故障节点</translation>
    </message>
    <message>
        <source>Operation %1 is not a bisection of this cluster that stopped early.</source>
        <translation>操作 %1 不是此集群上提前停止的二分法排查。</translation>
    </message>
    <message>
        <source>Resume “%1”</source>
        <translation>继续“%1”</translation>
    </message>
    <message>
        <source>Bisection %1 on %2 has not finished.</source>
        <translation>%2 上的二分法排查 %1 尚未结束。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>请等待其结束，或将其取消。</translation>
    </message>
    <message>
        <source>That operation is not a bisection that can be resumed.</source>
        <translation>该操作不是可继续的二分法排查。</translation>
    </message>
    <message>
        <source>Every node that the search took offline is back.</source>
        <translation>排查中下线的节点已全部恢复。</translation>
    </message>
    <message>
        <source>The nodes that the search took offline are back, except as follows.</source>
        <translation>排查中下线的节点已恢复，但以下情况除外。</translation>
    </message>
    <message>
        <source>No node was taken offline.</source>
        <translation>未下线任何节点。</translation>
    </message>
    <message>
        <source>somebody brought %1 online meanwhile</source>
        <translation>在此期间有人将 %1 上线</translation>
    </message>
    <message>
        <source>your answer</source>
        <translation>您的回答</translation>
    </message>
    <message>
        <source>Kept offline: %1. Undoing operation %2 reverses that. All other nodes are back.</source>
        <translation>保持离线：%1。撤销操作 %2 即可还原。其他节点均已恢复。</translation>
    </message>
    <message>
        <source>%1 could not be kept offline: %2</source>
        <translation>无法让 %1 保持离线：%2</translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad node(s): %1</source>
        <translation>
            <numerusform>找到 %n 个故障节点：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reproduced</source>
        <translation>未能复现</translation>
    </message>
    <message>
        <source>Inconclusive: no node is blamed</source>
        <translation>尚无定论：未认定任何节点</translation>
    </message>
    <message>
        <source>with all suspects</source>
        <translation>含所有可疑节点</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>不含 %1</translation>
    </message>
    <message>
        <source>Does the symptom show, with all suspects in use?</source>
        <translation>使用所有可疑节点时，症状是否出现？</translation>
    </message>
    <message>
        <source>Does the symptom show without %1?</source>
        <translation>不含 %1 时，症状是否出现？</translation>
    </message>
    <message>
        <source>Preparing the nodes</source>
        <translation>正在准备节点</translation>
    </message>
    <message>
        <source>Waiting for jobs to finish</source>
        <translation>正在等待作业结束</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>正在探测</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>正在全部还原</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>The probe aborted the search with %1</source>
        <translation>探测中止了排查：%1</translation>
    </message>
    <message>
        <source>Statuses 126 and 127 usually mean that the command is misspelt or cannot be run.</source>
        <translation>状态 126 和 127 通常表示命令拼写有误或无法运行。</translation>
    </message>
    <message>
        <source>ran for %1</source>
        <translation>运行了 %1</translation>
    </message>
    <message>
        <source>the job was %1</source>
        <translation>作业状态为 %1</translation>
    </message>
    <message>
        <source>the sweep got %1 of %2 cores</source>
        <translation>参数扫描作业获得了 %2 个核中的 %1 个</translation>
    </message>
    <message>
        <source>only %1 of the %2 cores are free</source>
        <translation>%2 个核中只有 %1 个空闲</translation>
    </message>
    <message>
        <source>no node of this subset is in service</source>
        <translation>此子集中没有服务中的节点</translation>
    </message>
    <message>
        <source>Probe, on the head node: %1</source>
        <translation>探测（在头节点上）：%1</translation>
    </message>
    <message>
        <source>Probe, as a job that should succeed: %1</source>
        <translation>探测（作为应当成功的作业）：%1</translation>
    </message>
    <message>
        <source>Probe, as a job that should end within %1: %2</source>
        <translation>探测（作为应在 %1 内结束的作业）：%2</translation>
    </message>
    <message>
        <source>Probe: a sweep that should get %1 cores within %2.</source>
        <translation>探测：应在 %2 内获得 %1 个核的参数扫描作业。</translation>
    </message>
    <message>
        <source>Probe: you say at each step whether the symptom shows.</source>
        <translation>探测：每一步由您回答症状是否出现。</translation>
    </message>
    <message>
        <source>The symptom goes away without %1, and comes back with it.</source>
        <translation>不含 %1 时症状消失，加入后症状重现。</translation>
    </message>
    <message>
        <source>The symptom goes away without %1, and comes back with any one of them.</source>
        <translation>不含 %1 时症状消失，加入其中任何一个后症状重现。</translation>
    </message>
    <message>
        <source>The symptom shows even with every suspect offline, so its cause lies elsewhere.</source>
        <translation>即使所有可疑节点都已离线，症状仍然出现，因此原因在别处。</translation>
    </message>
    <message>
        <source>The symptom showed wherever the probe ran, so no node stands out.</source>
        <translation>无论在哪里探测都出现症状，因此没有哪个节点特别可疑。</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>有症状</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>复现</translation>
    </message>
    <message>
        <source>Narrow down</source>
        <translation>缩小范围</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 ahead of this computer&apos;s</source>
        <translation>比本机快 %1</translation>
    </message>
    <message>
        <source>%1 behind this computer&apos;s</source>
        <translation>比本机慢 %1</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>连接路径</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Ignored SSH settings</source>
        <translation>已忽略的 SSH 设置</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>May change the cluster</source>
        <translation>可以更改集群</translation>
    </message>
    <message>
        <source>May only read.</source>
        <translation>只能读取。</translation>
    </message>
    <message>
        <source>Other users&apos; jobs</source>
        <translation>其他用户的作业</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Hidden, so that lists and findings are incomplete</source>
        <translation>不可见，因此列表和诊断结果不完整</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>记账</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>None; the history of jobs comes from polling</source>
        <translation>无；作业历史记录来自轮询</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>The same as this computer&apos;s</source>
        <translation>与本机相同</translation>
    </message>
    <message>
        <source>Version %1 on %2 differs from the scheduler&apos;s %3.</source>
        <translation>%2 上的版本 %1 与调度器的版本 %3 不同。</translation>
    </message>
    <message>
        <source>No node reports a version other than the scheduler&apos;s.</source>
        <translation>没有节点报告与调度器不同的版本。</translation>
    </message>
    <message>
        <source>The practice cluster is built in. It can be reset, but not removed.</source>
        <translation>练习集群是内置的，可以重置，但不能移除。</translation>
    </message>
    <message>
        <source>Operation %1 on %2 is unfinished, and may be holding nodes offline.</source>
        <translation>%2 上的操作 %1 尚未完成，可能仍使某些节点处于离线状态。</translation>
    </message>
    <message>
        <source>The scaling groups cannot be read. %1</source>
        <translation>无法读取伸缩组。%1</translation>
    </message>
    <message>
        <source>The log is usually %1.</source>
        <translation>日志通常位于 %1。</translation>
    </message>
    <message>
        <source>Only the log was read. The live cluster shows whether a blamed job has started, and which nodes have load.</source>
        <translation>仅读取了日志。连接实际集群才能看到被归咎的作业是否已启动，以及哪些节点有负载。</translation>
    </message>
    <message>
        <source>%1 has no process %2. It may have ended.</source>
        <translation>%1 上没有进程 %2。它可能已经结束。</translation>
    </message>
    <message>
        <source>%1 has a job, and the process may be that job&apos;s.</source>
        <translation>%1 上有作业，该进程可能属于这个作业。</translation>
    </message>
    <message>
        <source>Drain the node, and look again when it is empty.</source>
        <translation>请排空该节点，待其没有作业后再查看。</translation>
    </message>
    <message>
        <source>No deferred job has the id %1.</source>
        <translation>没有 ID 为 %1 的被推迟作业。</translation>
    </message>
    <message>
        <source>drain %1</source>
        <translation>排空 %1</translation>
    </message>
    <message>
        <source>end process %1 on %2</source>
        <translation>终止 %2 上的进程 %1</translation>
    </message>
    <message>
        <source>release %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>Name a node to drain, a process to end, or a job to release.</source>
        <translation>请指定要排空的节点、要终止的进程或要释放的作业。</translation>
    </message>
    <message>
        <source>“%1” was interrupted, and may have left things changed.</source>
        <translation>“%1”已中断，可能遗留了未还原的更改。</translation>
    </message>
    <message>
        <source>Started %1 by %2.</source>
        <translation>由 %2 于 %1 启动。</translation>
    </message>
    <message>
        <source>“%1” is not a factor with a weight.</source>
        <translation>“%1”不是“因子加权重”的有效写法。</translation>
    </message>
    <message>
        <source>Job %1 is no longer waiting.</source>
        <translation>作业 %1 已不在等待。</translation>
    </message>
    <message>
        <source>Give job %1 the nice value %2</source>
        <translation>将作业 %1 的 nice 值设为 %2</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 has waited for %4.</source>
        <translation>%3 的作业 %1（%2）已等待 %4。</translation>
    </message>
    <message>
        <source>The scheduler expects it to start at %1.</source>
        <translation>调度器预计它将于 %1 启动。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>It happened on %1.</source>
        <translation>发生在 %1 上。</translation>
    </message>
    <message>
        <source>The owner must release it.</source>
        <translation>必须由所有者释放。</translation>
    </message>
    <message>
        <source>An administrator can clear it, once the cause is gone.</source>
        <translation>起因消除后，管理员可以清除该错误。</translation>
    </message>
    <message>
        <source>Clear nothing</source>
        <translation>不清除任何错误</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清除 %1 的错误</translation>
    </message>
    <message>
        <source>Still waiting (%1): %2</source>
        <translation>仍在等待（%1）：%2</translation>
    </message>
    <message>
        <source>Failed again (%1): %2</source>
        <translation>再次失败（%1）：%2</translation>
    </message>
    <message>
        <source>On the head node, %1 can now use %2.</source>
        <translation>在头节点上，%1 现在可以使用 %2。</translation>
    </message>
    <message>
        <source>%1 is still missing on the head node.</source>
        <translation>头节点上仍然缺少 %1。</translation>
    </message>
    <message>
        <source>%1 exists, but %2 may not use it.</source>
        <translation>%1 存在，但 %2 无权使用。</translation>
    </message>
    <message>
        <source>%1 exists on the head node. Only root can check whether %2 may use it.</source>
        <translation>头节点上存在 %1。只有 root 才能检查 %2 是否有权使用。</translation>
    </message>
    <message>
        <source>%1 could not be checked from the head node.</source>
        <translation>无法从头节点检查 %1。</translation>
    </message>
    <message>
        <source>%1 is still out of service (%2).</source>
        <translation>%1 仍处于停止服务状态（%2）。</translation>
    </message>
    <message>
        <source>Jobs that need such a node will wait.</source>
        <translation>需要此类节点的作业将会等待。</translation>
    </message>
    <message>
        <source>%1 answers, but only a job can show whether it starts jobs again.</source>
        <translation>%1 有响应，但只有实际运行作业才能确定它是否又能启动作业。</translation>
    </message>
    <message>
        <source>The queue went into error when a job could not be started</source>
        <translation>有作业未能启动，队列因此进入错误状态</translation>
    </message>
    <message>
        <source>A folder is missing</source>
        <translation>缺少目录</translation>
    </message>
    <message>
        <source>The folder %1 is missing</source>
        <translation>缺少目录 %1</translation>
    </message>
    <message>
        <source>A permission is missing</source>
        <translation>缺少权限</translation>
    </message>
    <message>
        <source>%1 may not use %2</source>
        <translation>%1 无权使用 %2</translation>
    </message>
    <message>
        <source>The job&apos;s shell or program is missing</source>
        <translation>缺少作业的 shell 或程序</translation>
    </message>
    <message>
        <source>The job could not be launched, as when a prolog fails</source>
        <translation>作业无法启动，例如 prolog 失败</translation>
    </message>
    <message>
        <source>The job could not be started, and is deferred</source>
        <translation>作业无法启动，已被推迟</translation>
    </message>
    <message>
        <source>The scheduler has given up starting the job, and holds it</source>
        <translation>调度器已放弃启动该作业，并将其搁置</translation>
    </message>
    <message>
        <source>The job&apos;s own work failed</source>
        <translation>作业自身运行失败</translation>
    </message>
    <message>
        <source>The job was requeued and held</source>
        <translation>作业已重新排队并被搁置</translation>
    </message>
    <message>
        <source>The scheduler has stopped the job</source>
        <translation>调度器已停止该作业</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>No node is held by an operation “%1” of another workstation.</source>
        <translation>没有节点被其他工作站的操作“%1”占用。</translation>
    </message>
    <message>
        <source>Restore what another workstation left</source>
        <translation>还原其他工作站遗留的更改</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>搁置 %1</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>Requeue %1</source>
        <translation>将 %1 重新排队</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>取消 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of %1.</source>
        <translation>
            <numerusform>%1 的 %Ln 个作业。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ends %Ln running job(s), with %L1 core-hours of work so far.</source>
        <translation>
            <numerusform>这将终止 %Ln 个运行中的作业，它们迄今已运行 %L1 核时。</numerusform>
        </translation>
    </message>
    <message>
        <source>No jobs were named.</source>
        <translation>未指定作业。</translation>
    </message>
    <message>
        <source>The value must be from %L1 to %L2.</source>
        <translation>该值必须在 %L1 到 %L2 之间。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>开放 %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>The cluster has no queue named %1.</source>
        <translation>集群中没有名为 %1 的队列。</translation>
    </message>
    <message>
        <source>%1 is open already.</source>
        <translation>%1 已经是开放的。</translation>
    </message>
    <message>
        <source>%1 is not open, and is left as it is.</source>
        <translation>%1 未开放，保持不变。</translation>
    </message>
    <message>
        <source>The accounting cannot be read, so these are only the jobs imported earlier or seen by polling. %1</source>
        <translation>无法读取记账数据，因此这里只有先前导入的或轮询时看到的作业。%1</translation>
    </message>
    <message>
        <source>, in %1</source>
        <translation>，属于 %1</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>服务中</translation>
    </message>
    <message>
        <source>The cluster was not observed at %1.</source>
        <translation>%1 没有集群的观测数据。</translation>
    </message>
    <message>
        <source>%1, set by %2</source>
        <translation>%1，由 %2 设置</translation>
    </message>
    <message>
        <source>Not observed until %1</source>
        <translation>直到 %1 均无观测数据</translation>
    </message>
    <message>
        <source>Operation %1 by %2: %3. %4.</source>
        <translation>%2 执行的操作 %1：%3。%4。</translation>
    </message>
    <message>
        <source>No nodes were named.</source>
        <translation>未指定节点。</translation>
    </message>
    <message>
        <source>The cluster has no node named %1.</source>
        <translation>集群中没有名为 %1 的节点。</translation>
    </message>
    <message>
        <source>Its nodes are %1.</source>
        <translation>其节点为 %1。</translation>
    </message>
    <message>
        <source>A reason may have at most %1 characters.</source>
        <translation>原因最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Take %1 offline</source>
        <translation>将 %1 下线</translation>
    </message>
    <message>
        <source>Jobs that are running on %1 will finish undisturbed.</source>
        <translation>正在 %1 上运行的作业将不受影响地运行至结束。</translation>
    </message>
    <message>
        <source>Bring %1 online</source>
        <translation>将 %1 上线</translation>
    </message>
    <message>
        <source>Run “%1” on %2</source>
        <translation>在 %2 上运行“%1”</translation>
    </message>
    <message>
        <source>ClusterDeck cannot tell what this command changes, and cannot undo it.</source>
        <translation>ClusterDeck 无法得知此命令会更改什么，也无法将其撤销。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1”不符合 NAME=VALUE 格式。</translation>
    </message>
    <message>
        <source>To remove a threshold, give the value none.</source>
        <translation>如需移除阈值，请将值设为 none。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 被指定了两次。</translation>
    </message>
    <message>
        <source>Set %1 on %2</source>
        <translation>在 %2 上设置 %1</translation>
    </message>
    <message>
        <source>Reverting will disable the instances again. To keep them enabled, enable them separately.</source>
        <translation>还原时会再次禁用这些实例。如需保持启用，请单独启用它们。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in error will not start until cleared.</source>
        <translation>
            <numerusform>%Ln 个出错的作业在清除错误之前不会启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Load per core</source>
        <translation>每核负载</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Node availability</source>
        <translation>节点可用性</translation>
    </message>
    <message>
        <source>Job throughput</source>
        <translation>作业吞吐量</translation>
    </message>
    <message>
        <source>Wait and turnaround</source>
        <translation>等待与周转时间</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败情况</translation>
    </message>
    <message>
        <source>Autoscaling cost</source>
        <translation>自动伸缩成本</translation>
    </message>
    <message>
        <source>Changes made</source>
        <translation>所做的更改</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计记录</translation>
    </message>
    <message>
        <source>Incident report</source>
        <translation>事件报告</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>This report cannot be grouped by %1.</source>
        <translation>此报告不能按 %1 分组。</translation>
    </message>
    <message>
        <source>A report by hour covers at most a month.</source>
        <translation>按小时统计的报告最多涵盖一个月。</translation>
    </message>
    <message>
        <source>The cluster could not be read, so this shows only what was recorded earlier. %1</source>
        <translation>无法读取集群，因此这里只显示先前记录的内容。%1</translation>
    </message>
    <message>
        <source>The report is attached.</source>
        <translation>报告见附件。</translation>
    </message>
    <message>
        <source>“%1” is not a mail address.</source>
        <translation>“%1”不是邮件地址。</translation>
    </message>
    <message>
        <source>Write it like ops@example.org, without a name.</source>
        <translation>格式如 ops@example.org，不带姓名。</translation>
    </message>
    <message>
        <source>“%1” is not a host name.</source>
        <translation>“%1”不是主机名。</translation>
    </message>
    <message>
        <source>A password is never sent without TLS.</source>
        <translation>未使用 TLS 时绝不发送密码。</translation>
    </message>
    <message>
        <source>An incident report cannot be scheduled.</source>
        <translation>事件报告不能定时生成。</translation>
    </message>
    <message>
        <source>The day or the time is wrong.</source>
        <translation>日期或时间有误。</translation>
    </message>
    <message>
        <source>Give either a folder or mail addresses.</source>
        <translation>请指定目录或邮件地址，二者只能选其一。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>目录 %1 不存在。</translation>
    </message>
    <message>
        <source>Each day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Each %1</source>
        <translation>每个%1</translation>
    </message>
    <message>
        <source>Day %1 of each month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1 %2（%3）</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Delivered %1</source>
        <translation>已于 %1 投递</translation>
    </message>
    <message>
        <source>Failed %1, and will be tried again: %2</source>
        <translation>于 %1 失败，将会重试：%2</translation>
    </message>
    <message>
        <source>Sent %1 to %2</source>
        <translation>已将 %1 发送到 %2</translation>
    </message>
    <message>
        <source>The mail password was refused, and is not sent again.</source>
        <translation>邮件密码被拒绝，不会再次发送。</translation>
    </message>
    <message>
        <source>Change the password file, or save the mail settings again.</source>
        <translation>请修改密码文件，或重新保存邮件设置。</translation>
    </message>
    <message>
        <source>Schedule %1: %2</source>
        <translation>定时任务 %1：%2</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Ran out of memory</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>A node failed</source>
        <translation>节点故障</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>已重新排队</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>No accounting has been read, so this has only the jobs that polls saw running.</source>
        <translation>未读取到记账数据，因此这里只有轮询时看到在运行的作业。</translation>
    </message>
    <message>
        <source>The accounting covers only the time from %1 to %2.</source>
        <translation>记账数据仅涵盖 %1 至 %2。</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间的变化</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>按账户</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>按起因</translation>
    </message>
    <message>
        <source>By node</source>
        <translation>按节点</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1, by hour</source>
        <translation>%1（按小时）</translation>
    </message>
    <message>
        <source>%1, by day</source>
        <translation>%1（按天）</translation>
    </message>
    <message>
        <source>There are no such jobs in this period.</source>
        <translation>此时段内没有此类作业。</translation>
    </message>
    <message>
        <source>Jobs ended</source>
        <translation>结束的作业数</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>核时</translation>
    </message>
    <message>
        <source>A job, or a task of an array, counts when it ends. Its core-hours count when they are used.</source>
        <translation>作业或作业数组的任务在结束时计入。其核时在使用时计入。</translation>
    </message>
    <message>
        <source>Jobs that ended</source>
        <translation>已结束的作业</translation>
    </message>
    <message>
        <source>Jobs started</source>
        <translation>启动的作业数</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>平均等待时间</translation>
    </message>
    <message>
        <source>Mean turnaround</source>
        <translation>平均周转时间</translation>
    </message>
    <message>
        <source>Waited over 1 min</source>
        <translation>等待超过 1 分钟</translation>
    </message>
    <message>
        <source>Waited over 1 h</source>
        <translation>等待超过 1 小时</translation>
    </message>
    <message>
        <source>Waited over 1 d</source>
        <translation>等待超过 1 天</translation>
    </message>
    <message>
        <source>Mean minutes</source>
        <translation>平均分钟数</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Turnaround</source>
        <translation>周转</translation>
    </message>
    <message>
        <source>Jobs that ran</source>
        <translation>运行过的作业数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Most core-hours</source>
        <translation>核时最多</translation>
    </message>
    <message>
        <source>Jobs failed</source>
        <translation>失败的作业数</translation>
    </message>
    <message>
        <source>Core-hours lost</source>
        <translation>损失的核时</translation>
    </message>
    <message>
        <source>Most failures</source>
        <translation>失败最多</translation>
    </message>
    <message>
        <source>The mail cannot be sent through %1: %2</source>
        <translation>无法通过 %1 发送邮件：%2</translation>
    </message>
    <message>
        <source>Check the mail settings.</source>
        <translation>请检查邮件设置。</translation>
    </message>
    <message>
        <source>Nodes that were out of service</source>
        <translation>曾停止服务的节点</translation>
    </message>
    <message>
        <source>Hours out</source>
        <translation>停服小时数</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>停服次数</translation>
    </message>
    <message>
        <source>No node was seen out of service.</source>
        <translation>未观测到停止服务的节点。</translation>
    </message>
    <message>
        <source>Core-hours used</source>
        <translation>已用核时</translation>
    </message>
    <message>
        <source>Cores in service</source>
        <translation>服务中的核数</translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>等待中的作业</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测覆盖率</translation>
    </message>
    <message>
        <source>Node-hours out</source>
        <translation>停服节点小时数</translation>
    </message>
    <message>
        <source>Nodes affected</source>
        <translation>受影响的节点</translation>
    </message>
    <message>
        <source>Nodes out of service</source>
        <translation>停止服务的节点</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Node-hours</source>
        <translation>节点小时数</translation>
    </message>
    <message>
        <source>Idle node-hours</source>
        <translation>空闲节点小时数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Cost while idle</source>
        <translation>空闲期间的成本</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>按伸缩组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>伸缩组</translation>
    </message>
    <message>
        <source>No scaling group was seen in this period.</source>
        <translation>此时段内未观测到伸缩组。</translation>
    </message>
    <message>
        <source>To see costs, give the price of a node in the autoscaling settings.</source>
        <translation>如需查看成本，请在自动伸缩设置中指定节点价格。</translation>
    </message>
    <message>
        <source>Nodes of the scaling groups</source>
        <translation>伸缩组的节点</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Undone since</source>
        <translation>此后已撤销</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>These are the changes made through ClusterDeck on this workstation, and no others.</source>
        <translation>这里只包含在此工作站上通过 ClusterDeck 所做的更改。</translation>
    </message>
    <message>
        <source>Probes among %1</source>
        <translation>对 %1的探测</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>不含节点</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>探测结果</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>No probe was made.</source>
        <translation>未进行探测。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>By</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing was changed in this period.</source>
        <translation>此时段内未做任何更改。</translation>
    </message>
    <message>
        <source>Every command sent</source>
        <translation>发送的所有命令</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Undone by operation %1</source>
        <translation>已被操作 %1 撤销</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Left changed</source>
        <translation>遗留的更改</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>No command was sent.</source>
        <translation>未发送任何命令。</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>ClusterDeck · page %1 of %2</source>
        <translation>ClusterDeck · 第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Every node is in service.</source>
        <translation>所有节点都在服务中。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>未解决的诊断结果</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理建议</translation>
    </message>
    <message>
        <source>The diagnosis found nothing wrong.</source>
        <translation>诊断未发现问题。</translation>
    </message>
    <message>
        <source>No diagnosis has been made.</source>
        <translation>尚未进行诊断。</translation>
    </message>
    <message>
        <source>%1 has never been read, so there is nothing to report.</source>
        <translation>从未读取过 %1，因此没有可报告的内容。</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>运行中的作业</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>A timer cannot use a folder with a line break in its name.</source>
        <translation>定时器不能使用名称中含换行符的目录。</translation>
    </message>
    <message>
        <source>This computer has neither a systemd user session nor cron.</source>
        <translation>本机既没有 systemd 用户会话，也没有 cron。</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>无法移除 %1。</translation>
    </message>
    <message>
        <source>AWS has no group named %1 in %2.</source>
        <translation>AWS 的 %2 中没有名为 %1 的伸缩组。</translation>
    </message>
    <message>
        <source>AWS has no safe command for this: %1</source>
        <translation>AWS 没有可安全执行此项的命令：%1</translation>
    </message>
    <message>
        <source>The output of aws cannot be read.</source>
        <translation>无法解析 aws 的输出。</translation>
    </message>
    <message>
        <source>Check that aws on the head node is Amazon&apos;s own, and not a wrapper.</source>
        <translation>请确认头节点上的 aws 是 Amazon 的原版程序，而不是包装脚本。</translation>
    </message>
    <message>
        <source>AWS is limiting the requests of this account. Try again in a minute.</source>
        <translation>AWS 正在限制此账户的请求。请一分钟后重试。</translation>
    </message>
    <message>
        <source>The AWS credentials on the head node are missing or have expired. Renew them there, for example with “aws sso login”, and try again.</source>
        <translation>头节点上的 AWS 凭据缺失或已过期。请在头节点上更新（例如使用“aws sso login”），然后重试。</translation>
    </message>
    <message>
        <source>The head node&apos;s AWS identity needs the permission that the message names.</source>
        <translation>头节点的 AWS 身份需要消息中提到的权限。</translation>
    </message>
    <message>
        <source>Check the region and the endpoint, and that the head node can reach AWS.</source>
        <translation>请检查区域和端点，并确认头节点能够访问 AWS。</translation>
    </message>
    <message>
        <source>HPC Pack grow and shrink</source>
        <translation>HPC Pack 自动扩缩容</translation>
    </message>
    <message>
        <source>Look under Operations, AzureOperations, in HPC Cluster Manager.</source>
        <translation>请在 HPC Cluster Manager 中查看 Operations 下的 AzureOperations。</translation>
    </message>
    <message>
        <source>Look at the cluster property ExcludeNodeGroups.</source>
        <translation>请查看集群属性 ExcludeNodeGroups。</translation>
    </message>
    <message>
        <source>Nodes are checked every %1, so the idle time becomes %2.</source>
        <translation>节点每 %1 检查一次，因此空闲时长将变为 %2。</translation>
    </message>
    <message>
        <source>A group cannot have %1.</source>
        <translation>伸缩组不能设为：%1。</translation>
    </message>
    <message>
        <source>The desired capacity must lie between the minimum and the maximum.</source>
        <translation>期望容量必须介于最小值和最大值之间。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已关机</translation>
    </message>
    <message>
        <source>Matches no node</source>
        <translation>无匹配节点</translation>
    </message>
    <message>
        <source>minimum %1, desired %2, maximum %3</source>
        <translation>最小 %1，期望 %2，最大 %3</translation>
    </message>
    <message>
        <source>%1 to %2 nodes, idle time %3</source>
        <translation>%1 至 %2 个节点，空闲时长 %3</translation>
    </message>
    <message>
        <source>%1 to %2 nodes, idle until %3</source>
        <translation>%1 至 %2 个节点，空闲至%3</translation>
    </message>
    <message>
        <source>the billing hour ends</source>
        <translation>计费小时结束</translation>
    </message>
    <message>
        <source>%1; %2 up.</source>
        <translation>%1；%2 个在运行。</translation>
    </message>
    <message>
        <source>Suspended: %1.</source>
        <translation>已挂起：%1。</translation>
    </message>
    <message>
        <source>No scaling group was found on this cluster.</source>
        <translation>在此集群上未找到伸缩组。</translation>
    </message>
    <message>
        <source>For AWS, give the region in the autoscaling settings (“autoscale setup”).</source>
        <translation>对于 AWS，请在自动伸缩设置（“autoscale setup”）中指定区域。</translation>
    </message>
    <message>
        <source>Name the group.</source>
        <translation>请指定伸缩组。</translation>
    </message>
    <message>
        <source>There is no scaling group named “%1”.</source>
        <translation>没有名为“%1”的伸缩组。</translation>
    </message>
    <message>
        <source>The groups are: %1.</source>
        <translation>现有伸缩组：%1。</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 未在运行。</translation>
    </message>
    <message>
        <source>Make the node&apos;s name resolve on the head node, or give the instance that name as its Name tag.</source>
        <translation>请确保节点名称能在头节点上解析，或将该名称设为实例的 Name 标签。</translation>
    </message>
    <message>
        <source>%1 is protected from scale-in.</source>
        <translation>%1 受缩容保护。</translation>
    </message>
    <message>
        <source>%1 is excluded from power saving.</source>
        <translation>%1 已被排除在节能之外。</translation>
    </message>
    <message>
        <source>This would leave the zones of %1 unbalanced, and AWS would then replace nodes of its own choice, busy or not.</source>
        <translation>这会使 %1 的各可用区失衡，AWS 随后会自行选择节点进行替换，不论其是否繁忙。</translation>
    </message>
    <message>
        <source>Retire nodes of the fullest zone, or suspend the group&apos;s AZRebalance process first.</source>
        <translation>请回收节点最多的可用区中的节点，或先挂起伸缩组的 AZRebalance 流程。</translation>
    </message>
    <message>
        <source>Take nodes offline and retire them by name when their jobs have finished.</source>
        <translation>请将节点下线，待其作业结束后按名称回收。</translation>
    </message>
    <message>
        <source>No setting stays within a budget of %1. The cheapest is: %2.</source>
        <translation>没有方案能控制在 %1 的预算内。最省钱的方案是：%2。</translation>
    </message>
    <message>
        <source>No setting keeps the wait within %1. The fastest is: %2.</source>
        <translation>没有方案能将等待时间控制在 %1 内。最快的方案是：%2。</translation>
    </message>
    <message>
        <source>The history covers less than a week, so the costs for 30 days are a rough guess.</source>
        <translation>历史记录不足一周，因此 30 天成本只是粗略估计。</translation>
    </message>
    <message>
        <source>Each started hour of a node is billed in full.</source>
        <translation>节点不足一小时的部分按整小时计费。</translation>
    </message>
    <message>
        <source>Nodes are billed by the second, for at least a minute.</source>
        <translation>节点按秒计费，最少计一分钟。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) never ran, and count(s) as no demand.</source>
        <translation>
            <numerusform>%Ln 个作业从未运行，不计入需求。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on nodes outside the group, and count(s) as no demand.</source>
        <translation>
            <numerusform>%Ln 个作业在伸缩组之外的节点上运行，不计入需求。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2; 95% of jobs wait at most %3)</source>
        <translation>%1（%2；95% 的作业最多等待 %3）</translation>
    </message>
    <message>
        <source>The history has no finished job that this group could have run.</source>
        <translation>历史记录中没有本可由此伸缩组运行的已结束作业。</translation>
    </message>
    <message>
        <source>Try more days, or other queues. Without accounting, jobs are recorded only while the console is open.</source>
        <translation>请尝试更多天数或其他队列。没有记账数据时，仅在控制台打开期间记录作业。</translation>
    </message>
    <message>
        <source>Slurm power saving</source>
        <translation>Slurm 节能</translation>
    </message>
    <message>
        <source>Look for power_save errors in slurmctld&apos;s log, and check ResumeProgram, ResumeTimeout, SuspendProgram and SuspendRate. A node that is down returns with “scontrol update nodename=NODE state=resume”.</source>
        <translation>请在 slurmctld 的日志中查找 power_save 错误，并检查 ResumeProgram、ResumeTimeout、SuspendProgram 和 SuspendRate。宕机的节点可用“scontrol update nodename=NODE state=resume”恢复。</translation>
    </message>
    <message>
        <source>Look at SuspendExcNodes, SuspendExcParts and SuspendExcStates, and for a partition with SuspendTime=INFINITE, in slurm.conf.</source>
        <translation>请查看 slurm.conf 中的 SuspendExcNodes、SuspendExcParts 和 SuspendExcStates，以及是否有分区设置了 SuspendTime=INFINITE。</translation>
    </message>
    <message>
        <source>Remove the SuspendExcNodes line.</source>
        <translation>删除 SuspendExcNodes 行。</translation>
    </message>
    <message numerus="yes">
        <source>Define %n more node(s), and add them to the partition&apos;s Nodes.</source>
        <translation>
            <numerusform>再定义 %n 个节点，并将其加入分区的 Nodes。</numerusform>
        </translation>
    </message>
    <message>
        <source>In slurm.conf, followed by “scontrol reconfigure”:</source>
        <translation>写入 slurm.conf，然后运行“scontrol reconfigure”：</translation>
    </message>
    <message>
        <source>To see them, add “cloud” to PrivateData in slurm.conf.</source>
        <translation>如需查看，请在 slurm.conf 的 PrivateData 中加入“cloud”。</translation>
    </message>
    <message>
        <source>Grid Engine has no safe command for this: %1</source>
        <translation>Grid Engine 没有可安全执行此项的命令：%1</translation>
    </message>
    <message>
        <source>waits for job %1</source>
        <translation>等待作业 %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>gone from the queue, but not in the accounting</source>
        <translation>已离开队列，但不在记账数据中</translation>
    </message>
    <message>
        <source>On Grid Engine, a probe job cannot hold several chosen hosts.</source>
        <translation>在 Grid Engine 上，一个探测作业无法同时占用多台指定的主机。</translation>
    </message>
    <message>
        <source>Grid Engine has no nice value. Change the job&apos;s priority instead.</source>
        <translation>Grid Engine 没有 nice 值。请改为更改作业的优先级。</translation>
    </message>
    <message>
        <source>The Grid Engine master does not answer: %1</source>
        <translation>Grid Engine 主控服务无响应：%1</translation>
    </message>
    <message>
        <source>Check that sge_qmaster is running.</source>
        <translation>请确认 sge_qmaster 正在运行。</translation>
    </message>
    <message>
        <source>Changes need a Grid Engine manager on an administration host. Connect as one, or set the cluster up to use sudo.</source>
        <translation>更改须由 Grid Engine 管理员在管理主机上执行。请以管理员身份连接，或将集群设置为使用 sudo。</translation>
    </message>
    <message>
        <source>Give the cluster a set-up line that reads the cell&apos;s settings.sh.</source>
        <translation>请为集群设置初始化命令，以读取该 cell 的 settings.sh。</translation>
    </message>
    <message>
        <source>The Grid Engine master does not answer.</source>
        <translation>Grid Engine 主控服务无响应。</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s XML cannot be read: %1</source>
        <translation>无法解析 Grid Engine 的 XML：%1</translation>
    </message>
    <message>
        <source>Check that qstat and qhost on the head node are Grid Engine&apos;s own.</source>
        <translation>请确认头节点上的 qstat 和 qhost 是 Grid Engine 的原版程序。</translation>
    </message>
    <message>
        <source>The set-up line failed: %1</source>
        <translation>初始化命令失败：%1</translation>
    </message>
    <message>
        <source>HPC Pack brings a node back online only once its jobs have left it.</source>
        <translation>只有节点上的作业全部离开后，HPC Pack 才会将其重新上线。</translation>
    </message>
    <message>
        <source>Processes can be listed only on Unix nodes.</source>
        <translation>只能列出 Unix 节点上的进程。</translation>
    </message>
    <message>
        <source>HPC Pack requeues only jobs that have failed. Clear Job Errors does that.</source>
        <translation>HPC Pack 只能将失败的作业重新排队。请使用“清除作业错误”。</translation>
    </message>
    <message>
        <source>A job template cannot be closed.</source>
        <translation>作业模板无法关闭。</translation>
    </message>
    <message>
        <source>HPC Pack has no nice value.</source>
        <translation>HPC Pack 没有 nice 值。</translation>
    </message>
    <message>
        <source>HPC Pack keeps no output of this job. Its tasks may write to files.</source>
        <translation>HPC Pack 没有保存此作业的输出。其任务可能将输出写入了文件。</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>A higher priority goes first. Normal is 2000.</source>
        <translation>优先级越高越优先。Normal 为 2000。</translation>
    </message>
    <message>
        <source>HPC Pack has no safe command for this: %1</source>
        <translation>HPC Pack 没有可安全执行此项的命令：%1</translation>
    </message>
    <message>
        <source>HPC Pack says: %1</source>
        <translation>HPC Pack 消息：%1</translation>
    </message>
    <message>
        <source>Check that the HPC Job Scheduler and HPC Management services are running.</source>
        <translation>请确认 HPC Job Scheduler 和 HPC Management 服务正在运行。</translation>
    </message>
    <message>
        <source>Store the account&apos;s run-as password on the head node first, with “hpccred setcreds”.</source>
        <translation>请先用“hpccred setcreds”在头节点上保存该账户的运行身份密码。</translation>
    </message>
    <message>
        <source>Connect as a cluster administrator.</source>
        <translation>请以集群管理员身份连接。</translation>
    </message>
    <message>
        <source>job template</source>
        <translation>作业模板</translation>
    </message>
    <message>
        <source>In order, or sharing the cluster among all jobs</source>
        <translation>按顺序调度，还是由所有作业共享集群</translation>
    </message>
    <message>
        <source>How much more a higher priority gets in Balanced mode</source>
        <translation>Balanced 模式下，较高优先级可多得多少资源</translation>
    </message>
    <message>
        <source>Seconds between rounds of Balanced mode</source>
        <translation>Balanced 模式每轮之间的秒数</translation>
    </message>
    <message>
        <source>Whether running jobs get more resources</source>
        <translation>运行中的作业是否可获得更多资源</translation>
    </message>
    <message>
        <source>Jobs considered for backfill; 0 is none and -1 all</source>
        <translation>参与回填的作业数；0 为不回填，-1 为全部</translation>
    </message>
    <message>
        <source>Reruns of a job after a node&apos;s failure</source>
        <translation>节点故障后作业的重新运行次数</translation>
    </message>
    <message>
        <source>Reruns of a task after a node&apos;s failure</source>
        <translation>节点故障后任务的重新运行次数</translation>
    </message>
    <message>
        <source>Whether cloud nodes are started and stopped</source>
        <translation>是否启动和停止云节点</translation>
    </message>
    <message>
        <source>Queued tasks that make the cluster grow</source>
        <translation>触发集群扩容的排队任务数</translation>
    </message>
    <message>
        <source>Minutes between checks for growing</source>
        <translation>扩容检查的间隔分钟数</translation>
    </message>
    <message>
        <source>Minutes between checks for shrinking</source>
        <translation>缩容检查的间隔分钟数</translation>
    </message>
    <message>
        <source>Checks in a row that a node must be idle</source>
        <translation>节点须连续空闲的检查次数</translation>
    </message>
    <message>
        <source>A template&apos;s limits are checked when a job is submitted, so jobs like those listed would be refused from now on. The template is exported and imported again.</source>
        <translation>模板的限制在提交作业时检查，因此与所列作业类似的作业今后将被拒绝。模板将被导出后重新导入。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1 is over %2 of %3</source>
        <translation>%1 超过了 %2 的上限 %3</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>“%1”不是 %2 的有效值。</translation>
    </message>
    <message>
        <source>within the limits</source>
        <translation>未超限制</translation>
    </message>
    <message>
        <source>Jobs or nodes over these limits: %L1.</source>
        <translation>超出这些限制的作业或节点数：%L1。</translation>
    </message>
    <message>
        <source>The cluster has no queue or group of settings named “%1”.</source>
        <translation>集群中没有名为“%1”的队列或设置组。</translation>
    </message>
    <message>
        <source>%1 has no “%2” that can be set here.</source>
        <translation>%1 没有可在此设置的“%2”。</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Drained in Moab, but not in Torque</source>
        <translation>在 Moab 中已排空，但在 Torque 中未排空</translation>
    </message>
    <message>
        <source>A priority that is set with “mjobctl -p” cannot be read back, so ClusterDeck sets none.</source>
        <translation>用“mjobctl -p”设置的优先级无法回读，因此 ClusterDeck 不设置优先级。</translation>
    </message>
    <message>
        <source>Moab has no safe command for this: %1</source>
        <translation>Moab 没有可安全执行此项的命令：%1</translation>
    </message>
    <message>
        <source>Job %1 is left alone. %2</source>
        <translation>作业 %1 保持不变。%2</translation>
    </message>
    <message>
        <source>Some versions of Moab read an id with brackets as a pattern, which other jobs match. Do it by hand, as your version&apos;s manual says.</source>
        <translation>某些版本的 Moab 会把带方括号的 ID 当作模式，从而匹配到其他作业。请按所用版本的手册手动执行。</translation>
    </message>
    <message>
        <source>Moab or Torque does not answer: %1</source>
        <translation>Moab 或 Torque 无响应：%1</translation>
    </message>
    <message>
        <source>Check that moab and pbs_server are running.</source>
        <translation>请确认 moab 和 pbs_server 正在运行。</translation>
    </message>
    <message>
        <source>Jobs that run at once</source>
        <translation>同时运行的作业数</translation>
    </message>
    <message>
        <source>Jobs of one user that run at once</source>
        <translation>单个用户同时运行的作业数</translation>
    </message>
    <message>
        <source>HH:MM:SS, or seconds</source>
        <translation>HH:MM:SS 或秒数</translation>
    </message>
    <message>
        <source>Nodes of one job</source>
        <translation>单个作业的节点数</translation>
    </message>
    <message>
        <source>Whether allocations, measured use or either make a node full</source>
        <translation>根据分配量、实测用量还是二者任一来判定节点已满</translation>
    </message>
    <message>
        <source>How far a busy node pushes a job&apos;s reservation back</source>
        <translation>繁忙节点使作业的预留后移多久</translation>
    </message>
    <message>
        <source>The length of a deferral; 0 is off</source>
        <translation>每次推迟的时长；0 为关闭</translation>
    </message>
    <message>
        <source>Deferrals before a batch hold</source>
        <translation>批处理搁置之前的推迟次数</translation>
    </message>
    <message>
        <source>Moab forgets this when it restarts. To keep it, set the same in moab.cfg.</source>
        <translation>Moab 重启后此设置会丢失。如需保留，请在 moab.cfg 中做同样的设置。</translation>
    </message>
    <message>
        <source>The XML of Moab or Torque is missing or cut short.</source>
        <translation>Moab 或 Torque 的 XML 缺失或不完整。</translation>
    </message>
    <message>
        <source>The node&apos;s list of processes cannot be read.</source>
        <translation>无法读取节点的进程列表。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>公平共享</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>作业规模</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Other resources</source>
        <translation>其他资源</translation>
    </message>
    <message>
        <source>Nice</source>
        <translation>Nice 值</translation>
    </message>
    <message>
        <source>Set directly</source>
        <translation>直接设置</translation>
    </message>
    <message>
        <source>Urgency</source>
        <translation>紧急度</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>POSIX priority</source>
        <translation>POSIX 优先级</translation>
    </message>
    <message>
        <source>This version has no back end for “%1”.</source>
        <translation>此版本没有“%1”的后端。</translation>
    </message>
    <message>
        <source>It supports: %1.</source>
        <translation>支持的有：%1。</translation>
    </message>
    <message>
        <source>The head node has the commands of several schedulers, and none answers.</source>
        <translation>头节点上有多种调度器的命令，但均无响应。</translation>
    </message>
    <message>
        <source>Check that the scheduler is running, or name it when you add the cluster.</source>
        <translation>请确认调度器正在运行，或在添加集群时指定调度器。</translation>
    </message>
    <message>
        <source>The login worked, but the head node has no commands of a supported scheduler (%1).</source>
        <translation>登录成功，但头节点上没有受支持的调度器（%1）的命令。</translation>
    </message>
    <message>
        <source>If they are not on the PATH, give the cluster a set-up line such as “module load slurm”.</source>
        <translation>如果这些命令不在 PATH 中，请为集群设置初始化命令，如“module load slurm”。</translation>
    </message>
    <message>
        <source>UP; DOWN starts no jobs; DRAIN accepts none; INACTIVE does neither</source>
        <translation>UP；DOWN 不启动作业；DRAIN 不接收作业；INACTIVE 既不启动也不接收</translation>
    </message>
    <message>
        <source>Minutes, H:MM:SS or D-HH:MM:SS, up to a year; or UNLIMITED</source>
        <translation>分钟数、H:MM:SS 或 D-HH:MM:SS，最长一年；或 UNLIMITED</translation>
    </message>
    <message>
        <source>Nodes of one job, or UNLIMITED</source>
        <translation>单个作业的节点数，或 UNLIMITED</translation>
    </message>
    <message>
        <source>MiB, a size such as 64G, or UNLIMITED</source>
        <translation>MiB 数、64G 之类的大小，或 UNLIMITED</translation>
    </message>
    <message>
        <source>NO, EXCLUSIVE, or YES:N or FORCE:N for N jobs on a core</source>
        <translation>NO、EXCLUSIVE，或用 YES:N、FORCE:N 表示每个核运行 N 个作业</translation>
    </message>
    <message>
        <source>A partition has no limit “%1” that can be set here.</source>
        <translation>分区没有可在此设置的限制“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting job(s)</source>
        <translation>
            <numerusform>%Ln 个等待中的作业</numerusform>
        </translation>
    </message>
    <message>
        <source>Running jobs keep their time limits.</source>
        <translation>运行中的作业保持原有时限。</translation>
    </message>
    <message>
        <source>Oversubscription changes how many jobs fit at once, not which may start.</source>
        <translation>超额分配改变的是可同时容纳多少作业，而不是哪些作业可以启动。</translation>
    </message>
    <message>
        <source>%1 will reject new jobs.</source>
        <translation>%1 将拒绝新作业。</translation>
    </message>
    <message>
        <source>Slurm&apos;s limits hold for a whole partition, not for one node.</source>
        <translation>Slurm 的限制作用于整个分区，而不是单个节点。</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation>集群中没有分区“%1”。</translation>
    </message>
    <message>
        <source>the partition is %1</source>
        <translation>分区状态为 %1</translation>
    </message>
    <message>
        <source>asks for %1, over the limit of %2</source>
        <translation>请求 %1，超过上限 %2</translation>
    </message>
    <message>
        <source>asks for unlimited time</source>
        <translation>请求不限时运行</translation>
    </message>
    <message>
        <source>needs %1, over the limit of %2</source>
        <translation>需要 %1，超过上限 %2</translation>
    </message>
    <message>
        <source>needs %1, under the minimum of %2</source>
        <translation>需要 %1，低于下限 %2</translation>
    </message>
    <message>
        <source>MinNodes would be above MaxNodes, so no job could start.</source>
        <translation>MinNodes 将大于 MaxNodes，因此任何作业都无法启动。</translation>
    </message>
    <message>
        <source>The limits hold back %1.</source>
        <translation>这些限制使 %1受阻。</translation>
    </message>
    <message>
        <source>This frees %1 and blocks %2. The limits still hold back %3.</source>
        <translation>此更改将放行 %1，阻止 %2。仍有 %3因限制而受阻。</translation>
    </message>
    <message>
        <source>Slurm has no safe command for this: %1</source>
        <translation>Slurm 没有可安全执行此项的命令：%1</translation>
    </message>
    <message>
        <source>QOS %1</source>
        <translation>QOS %1</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>账户 %1</translation>
    </message>
    <message>
        <source>max(minimum nodes × %2 / %1, CPUs) / minutes / %2</source>
        <translation>max(最少节点数 × %2 / %1, CPU 数) / 分钟数 / %2</translation>
    </message>
    <message>
        <source>(minimum nodes / %1 + CPUs / %2) / 2</source>
        <translation>(最少节点数 / %1 + CPU 数 / %2) / 2</translation>
    </message>
    <message>
        <source>Check that slurmdbd is running, and that the site allows a query over this many days.</source>
        <translation>请确认 slurmdbd 正在运行，且站点允许查询这么多天的数据。</translation>
    </message>
    <message>
        <source>The Slurm controller does not answer: %1</source>
        <translation>Slurm 控制器无响应：%1</translation>
    </message>
    <message>
        <source>Check that slurmctld is running, with “scontrol ping” on the head node.</source>
        <translation>请在头节点上用“scontrol ping”确认 slurmctld 正在运行。</translation>
    </message>
    <message>
        <source>This needs root, the Slurm user or an accounting administrator. Connect as one, or set the cluster up to use sudo.</source>
        <translation>这需要 root、Slurm 用户或记账管理员身份。请以其中一种身份连接，或将集群设置为使用 sudo。</translation>
    </message>
    <message>
        <source>The output of %1 cannot be read.</source>
        <translation>无法解析 %1 的输出。</translation>
    </message>
    <message>
        <source>Check that %1 on the head node is Slurm&apos;s own, and not a wrapper.</source>
        <translation>请确认头节点上的 %1 是 Slurm 的原版程序，而不是包装脚本。</translation>
    </message>
    <message>
        <source>%1 is not reported</source>
        <translation>未报告 %1</translation>
    </message>
    <message>
        <source>a whole number, such as 8</source>
        <translation>整数，如 8</translation>
    </message>
    <message>
        <source>a number with a decimal point, such as 1.75</source>
        <translation>带小数点的数，如 1.75</translation>
    </message>
    <message>
        <source>a size, such as 512M or 1.5G</source>
        <translation>大小，如 512M 或 1.5G</translation>
    </message>
    <message>
        <source>a time, such as 90 or 1:30:00</source>
        <translation>时间，如 90 或 1:30:00</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be a threshold here.</source>
        <translation>%1 不是数值，因此不能在此用作阈值。</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <translation>应输入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot(s)</source>
        <translation>
            <numerusform>%Ln 个槽位</numerusform>
        </translation>
    </message>
    <message>
        <source>a: load alarm (%1)</source>
        <translation>a：负载告警（%1）</translation>
    </message>
    <message>
        <source>A: suspend alarm (%1)</source>
        <translation>A：挂起告警（%1）</translation>
    </message>
    <message>
        <source>open, %1 free</source>
        <translation>开放，%1空闲</translation>
    </message>
    <message>
        <source>Check the host, and start sge_execd on it.</source>
        <translation>请检查该主机，并在其上启动 sge_execd。</translation>
    </message>
    <message>
        <source>In alarm: %1.</source>
        <translation>告警中：%1。</translation>
    </message>
    <message>
        <source>This raises an alarm on %1.</source>
        <translation>这将触发 %1 的告警。</translation>
    </message>
    <message>
        <source>This would suspend jobs that are running on %1.</source>
        <translation>这将挂起正在 %1 上运行的作业。</translation>
    </message>
    <message>
        <source>Two host groups would override the same setting on %1, which then takes no jobs.</source>
        <translation>两个主机组将在 %1 上覆盖同一项设置，导致其不再接收作业。</translation>
    </message>
    <message>
        <source>On each host</source>
        <translation>每台主机上的数量</translation>
    </message>
    <message>
        <source>A host can have at most %L1 slots.</source>
        <translation>每台主机最多可有 %L1 个槽位。</translation>
    </message>
    <message>
        <source>The cluster has no resource for “%1”.</source>
        <translation>集群中没有与“%1”对应的资源。</translation>
    </message>
    <message>
        <source>%1 gets its own %2, copied from %3, and will not follow later changes there.</source>
        <translation>%1 将拥有自己的 %2（复制自 %3），不再跟随后者今后的更改。</translation>
    </message>
    <message>
        <source>The override %1 [%2=%3] hides this change on %4. To change it there, edit %5.</source>
        <translation>覆盖项 %1 [%2=%3] 使此更改在 %4 上不起作用。如需在那里更改，请编辑 %5。</translation>
    </message>
    <message>
        <source>%1 cannot be read on the head node: %2</source>
        <translation>无法在头节点上读取 %1：%2</translation>
    </message>
    <message>
        <source>The head node shows no file %1.</source>
        <translation>在头节点上看不到文件 %1。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>This account needs a sudo rule that runs %1 without a password.</source>
        <translation>此账户需要一条可免密码运行 %1 的 sudo 规则。</translation>
    </message>
    <message>
        <source>If %1 is not on the PATH, give the cluster a set-up line that puts it there.</source>
        <translation>如果 %1 不在 PATH 中，请为集群设置初始化命令，将其加入 PATH。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain cannot keep the password: %1</source>
        <translation>系统密钥环无法保存密码：%1</translation>
    </message>
    <message>
        <source>The head node&apos;s shell stopped before the command: %1</source>
        <translation>头节点的 shell 在执行命令之前就已退出：%1</translation>
    </message>
    <message>
        <source>Check that this account has a Unix shell.</source>
        <translation>请确认此账户有 Unix shell。</translation>
    </message>
    <message>
        <source>PowerShell on the head node gave no result: %1</source>
        <translation>头节点上的 PowerShell 未返回结果：%1</translation>
    </message>
    <message>
        <source>Check that it is a Windows machine, with powershell.exe on the PATH.</source>
        <translation>请确认它是 Windows 计算机，且 powershell.exe 在 PATH 中。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown and was not accepted: %2 %3</source>
        <translation>%1 的主机密钥未知，且未被接受：%2 %3</translation>
    </message>
    <message>
        <source>Compare it with the site&apos;s fingerprint. Then accept it in the console, or with “cluster test NAME --accept-host-key FINGERPRINT”.</source>
        <translation>请将其与站点的指纹核对，然后在控制台中接受，或使用“cluster test NAME --accept-host-key FINGERPRINT”。</translation>
    </message>
    <message>
        <source>The head node did not accept a command: %1</source>
        <translation>头节点未接受命令：%1</translation>
    </message>
    <message>
        <source>The ProxyCommand of %1 cannot be run on this system.</source>
        <translation>无法在此系统上运行 %1 的 ProxyCommand。</translation>
    </message>
    <message>
        <source>Use ProxyJump, or let this cluster use the system&apos;s ssh.</source>
        <translation>请使用 ProxyJump，或让此集群使用系统的 ssh。</translation>
    </message>
    <message>
        <source>The SSH settings cannot be used: %1</source>
        <translation>无法使用 SSH 设置：%1</translation>
    </message>
    <message>
        <source>Check the SSH configuration file, or name another one for this cluster.</source>
        <translation>请检查 SSH 配置文件，或为此集群指定其他配置文件。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be impersonating it. It is now %2 %3.</source>
        <translation>%1 的主机密钥已改变，可能有人在冒充该主机。现在的密钥为 %2 %3。</translation>
    </message>
    <message>
        <source>If the change is genuine, remove the old key from %1 with ssh-keygen -R.</source>
        <translation>如果确属正常变更，请用 ssh-keygen -R 从 %1 中删除旧密钥。</translation>
    </message>
    <message>
        <source>The host key cannot be saved in %1: %2</source>
        <translation>无法将主机密钥保存到 %1：%2</translation>
    </message>
    <message>
        <source>Cannot log in as %1: the host wants a further key, password or code.</source>
        <translation>无法以 %1 身份登录：主机还要求提供其他密钥、密码或验证码。</translation>
    </message>
    <message>
        <source>Cannot log in as %1: no key was accepted, and no password was given.</source>
        <translation>无法以 %1 身份登录：没有密钥被接受，也未提供密码。</translation>
    </message>
    <message>
        <source>Check the user name and the key file, or add the key to your SSH agent.</source>
        <translation>请检查用户名和密钥文件，或将密钥添加到 SSH 代理。</translation>
    </message>
    <message>
        <source>%1 is not a private key in OpenSSH or PEM format.</source>
        <translation>%1 不是 OpenSSH 或 PEM 格式的私钥。</translation>
    </message>
    <message>
        <source>Passphrase for %1:</source>
        <translation>%1 的密钥口令：</translation>
    </message>
    <message>
        <source>The passphrase of %1 is missing or wrong.</source>
        <translation>%1 的密钥口令缺失或有误。</translation>
    </message>
    <message>
        <source>The certificate %1 was refused; it may have expired.</source>
        <translation>证书 %1 被拒绝，可能已过期。</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>%1 的密码：</translation>
    </message>
    <message>
        <source>The password for %1 was refused.</source>
        <translation>%1 的密码被拒绝。</translation>
    </message>
    <message>
        <source>The password or code for %1 was refused.</source>
        <translation>%1 的密码或验证码被拒绝。</translation>
    </message>
    <message>
        <source>The password or code for %1 got no answer.</source>
        <translation>%1 的密码或验证码未得到响应。</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>%1 内无响应</translation>
    </message>
    <message>
        <source>The host ended the login of %1: %2</source>
        <translation>主机终止了 %1 的登录：%2</translation>
    </message>
    <message>
        <source>If your SSH agent holds many keys, name the right key file.</source>
        <translation>如果您的 SSH 代理中有很多密钥，请指定正确的密钥文件。</translation>
    </message>
    <message>
        <source>Cannot connect to %1, port %2: %3</source>
        <translation>无法连接到 %1 的端口 %2：%3</translation>
    </message>
    <message>
        <source>Check the host name, the port and the network.</source>
        <translation>请检查主机名、端口和网络。</translation>
    </message>
    <message>
        <source>The head node has stopped answering.</source>
        <translation>头节点已停止响应。</translation>
    </message>
    <message>
        <source>The jump host cannot reach %1, port %2: %3</source>
        <translation>跳板机无法访问 %1 的端口 %2：%3</translation>
    </message>
    <message>
        <source>Check the host name and the port, and that the jump host allows forwarding.</source>
        <translation>请检查主机名和端口，并确认跳板机允许转发。</translation>
    </message>
    <message>
        <source>this computer has no socket to spare</source>
        <translation>本机没有可用的套接字</translation>
    </message>
    <message>
        <source>Add your key to the agent with ssh-add, or connect without the system&apos;s ssh.</source>
        <translation>请用 ssh-add 将密钥添加到代理，或不使用系统的 ssh 连接。</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1: %2</source>
        <translation>ssh 无法登录 %1：%2</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be impersonating it.</source>
        <translation>%1 的主机密钥已改变，可能有人在冒充该主机。</translation>
    </message>
    <message>
        <source>If the change is genuine, remove the old key with ssh-keygen -R.</source>
        <translation>如果确属正常变更，请用 ssh-keygen -R 删除旧密钥。</translation>
    </message>
    <message>
        <source>The connection to the head node was lost.</source>
        <translation>与头节点的连接已断开。</translation>
    </message>
    <message>
        <source>Check the network and the head node.</source>
        <translation>请检查网络和头节点。</translation>
    </message>
    <message>
        <source>The head node gave no result within %1.</source>
        <translation>头节点在 %1 内未返回结果。</translation>
    </message>
    <message>
        <source>Check the load on the head node and the network.</source>
        <translation>请检查头节点的负载和网络。</translation>
    </message>
    <message>
        <source>The command printed more than %1.</source>
        <translation>命令的输出超过 %1。</translation>
    </message>
    <message>
        <source>Only the practice cluster can be reset.</source>
        <translation>只有练习集群可以重置。</translation>
    </message>
    <message>
        <source>The practice cluster was reset.</source>
        <translation>练习集群已重置。</translation>
    </message>
    <message>
        <source>Desktop&apos;s Language</source>
        <translation>跟随桌面语言</translation>
    </message>
    <message>
        <source>A test from ClusterDeck</source>
        <translation>来自 ClusterDeck 的测试邮件</translation>
    </message>
    <message>
        <source>Reports can reach you this way.</source>
        <translation>报告可以通过这种方式送达。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln 个核</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a load of %L2 on %Ln core(s).</source>
        <translation>
            <numerusform>%1 有 %Ln 个核，负载为 %L2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1、%2 和 %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) idle while job %1 waits, and no limit, hold or reservation explains it.</source>
        <translation>
            <numerusform>作业 %1 在等待，却有 %Ln 个核空闲，且无法用限制、搁置或预留来解释。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <comment>the present settings</comment>
        <translation>当前</translation>
    </message>
    <message>
        <source>Available</source>
        <comment>a share of time</comment>
        <translation>可用率</translation>
    </message>
    <message>
        <source>Main cause</source>
        <translation>主要原因</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a severity</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1; detected at the first connection unless given</source>
        <translation>%1；未指定时在首次连接时检测</translation>
    </message>
    <message>
        <source>Set the job&apos;s nice value; a higher one lowers its priority</source>
        <translation>设置作业的 nice 值；值越高，优先级越低</translation>
    </message>
    <message>
        <source>Put “%1” before the decimals, and nothing between thousands.</source>
        <translation>请用“%1”作小数点，不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>Only in these states</source>
        <translation>仅限这些状态</translation>
    </message>
    <message>
        <source>Only in these queues</source>
        <translation>仅限这些队列</translation>
    </message>
    <message>
        <source>Only of these users</source>
        <translation>仅限这些用户</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>Job %1 stays in state %2, because %3 does not answer. It ends when that node is back.</source>
        <translation>作业 %1 仍处于 %2 状态，因为 %3 没有响应。该节点恢复后作业才会结束。</translation>
    </message>
    <message>
        <source>Job %1 stays in state %2, because %3 has not confirmed its end. Check that node&apos;s daemon.</source>
        <translation>作业 %1 仍处于 %2 状态，因为 %3 尚未确认其结束。请检查该节点的守护进程。</translation>
    </message>
    <message>
        <source>Look at what the command said, and check whether something else is changing the same objects.</source>
        <translation>请查看命令的输出，并检查是否有其他程序在更改相同的对象。</translation>
    </message>
    <message>
        <source>What had been changed was put back, except as follows.</source>
        <translation>已更改的内容已恢复，但以下各项除外。</translation>
    </message>
    <message>
        <source>To allow changes, use Edit Cluster, or “cluster edit --no-read-only”.</source>
        <translation>如需允许更改，请使用“编辑集群”或“cluster edit --no-read-only”。</translation>
    </message>
    <message>
        <source>Nothing was changed: this cannot be undone, and ClusterDeck cannot see all that it may affect.</source>
        <translation>未做任何更改：此操作无法撤销，而 ClusterDeck 看不到它可能影响的全部内容。</translation>
    </message>
    <message>
        <source>95th-percentile wait against the cost for %1</source>
        <translation>第 95 百分位等待时间与 %1 的费用</translation>
    </message>
    <message>
        <source>95th-percentile wait against node-hours for %1</source>
        <translation>第 95 百分位等待时间与 %1 的节点小时数</translation>
    </message>
    <message>
        <source>COST, %1</source>
        <translation>费用，%1</translation>
    </message>
    <message>
        <source>NODE-HOURS, %1</source>
        <translation>节点小时，%1</translation>
    </message>
    <message>
        <source>Give the settings to change.</source>
        <translation>请给出要更改的设置。</translation>
    </message>
    <message>
        <source>Saved %1, with its history. To check the connection: clusterdeck-cli cluster test %2</source>
        <translation>已保存 %1，历史记录保留。检查连接：clusterdeck-cli cluster test %2</translation>
    </message>
    <message>
        <source>SET-UP LINE</source>
        <translation>初始化命令</translation>
    </message>
    <message>
        <source>Add, edit, list, test and remove clusters</source>
        <translation>添加、编辑、列出、测试和移除集群</translation>
    </message>
    <message>
        <source>Change a cluster&apos;s settings, and keep its history</source>
        <translation>更改集群的设置，并保留其历史记录</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Show the set-up lines, which may hold secrets</source>
        <translation>显示初始化命令，其中可能含有机密</translation>
    </message>
    <message>
        <source>Add --yes to go ahead.</source>
        <translation>加上 --yes 以继续。</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>是否继续？</translation>
    </message>
    <message>
        <source>A diagnosis prints the id after each finding. Its rule is the part before the slash.</source>
        <translation>诊断会在每项发现后给出其 ID。斜杠前的部分是规则。</translation>
    </message>
    <message>
        <source>Cleared, but failed again: %1</source>
        <translation>已清除，但再次失败：%1</translation>
    </message>
    <message>
        <source>Remove the cause before you clear them again.</source>
        <translation>请先排除原因，再重新清除。</translation>
    </message>
    <message>
        <source>%1 threads of %2</source>
        <translation>%1 个线程（%2）</translation>
    </message>
    <message>
        <source>Its queues are %1.</source>
        <translation>其队列为 %1。</translation>
    </message>
    <message>
        <source>The opposite of %1</source>
        <translation>与 %1 相反</translation>
    </message>
    <message>
        <source>%1, %L2 threads</source>
        <translation>%1，%L2 个线程</translation>
    </message>
    <message>
        <source>%1 not responding, and not yet marked as down: %2. No job starts there.</source>
        <translation>%1没有响应，且尚未标记为宕机：%2。作业不会在那里启动。</translation>
    </message>
    <message>
        <source>Still completing a job that has ended</source>
        <translation>仍在清理已结束的作业</translation>
    </message>
    <message>
        <source>If this lasts, an administrator should check the scheduler&apos;s daemon, the epilog and the file systems there.</source>
        <translation>如果持续如此，管理员应检查那里的调度器守护进程、epilog 和文件系统。</translation>
    </message>
    <message>
        <source>Threads in use</source>
        <translation>已用线程</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 线程</translation>
    </message>
    <message>
        <source>Choose another name. To change that cluster, use Edit Cluster, or “cluster edit”.</source>
        <translation>请另选名称。如需更改该集群，请使用“编辑集群”或“cluster edit”。</translation>
    </message>
    <message>
        <source>No longer in force</source>
        <translation>已不再生效</translation>
    </message>
    <message>
        <source>reservation %1</source>
        <translation>预留 %1</translation>
    </message>
    <message>
        <source>Somebody, or an autoscaler, brought %1 online during the search.</source>
        <translation>有人或自动伸缩器在搜索期间将 %1 上线。</translation>
    </message>
    <message>
        <source>An autoscaler stopped %1 while the search had them offline. They stay stopped.</source>
        <translation>在搜索使 %1 下线期间，自动伸缩器停止了它们。它们将保持停止。</translation>
    </message>
    <message>
        <source>Somebody else, perhaps another bisection, has taken %1 offline since the search began.</source>
        <translation>搜索开始后，其他人（可能是另一次二分查找）已将 %1 下线。</translation>
    </message>
    <message>
        <source>Another bisection is just starting.</source>
        <translation>另一次二分查找正在启动。</translation>
    </message>
    <message>
        <source>The probes contradict each other: no set of nodes explains them all. If the symptom comes and goes, search again without a fixed number of repeats.</source>
        <translation>各次探测相互矛盾：没有哪组节点能解释全部结果。如果症状时有时无，请不设固定重复次数，重新搜索。</translation>
    </message>
    <message>
        <source>the sweep waited behind job %1</source>
        <translation>扫描作业排在作业 %1 之后</translation>
    </message>
    <message>
        <source>Confidence: %1.</source>
        <translation>把握：%1。</translation>
    </message>
    <message>
        <source>The symptom showed in %1 of %2 probes, whichever nodes were in use. Its cause probably lies elsewhere, or the probe fails by itself.</source>
        <translation>无论使用哪些节点，症状在 %2 次探测中出现了 %1 次。原因可能在别处，或者探测本身会失败。</translation>
    </message>
    <message>
        <source>The practice cluster is built in, and has no connection settings.</source>
        <translation>练习集群是内置的，没有连接设置。</translation>
    </message>
    <message>
        <source>its jobs, since %1</source>
        <translation>自 %1 起的作业</translation>
    </message>
    <message>
        <source>its scheduled reports (%1)</source>
        <translation>定时报告（%1）</translation>
    </message>
    <message>
        <source>your groups, filters and notes</source>
        <translation>您的分组、筛选器和备注</translation>
    </message>
    <message>
        <source>To change only its settings, use Edit Cluster, or “cluster edit”.</source>
        <translation>如果只想更改其设置，请使用“编辑集群”或“cluster edit”。</translation>
    </message>
    <message>
        <source>Not checked: why job %1 waits. %2</source>
        <translation>未检查：作业 %1 为何等待。%2</translation>
    </message>
    <message>
        <source>Not checked: the limits of the queues. %1</source>
        <translation>未检查：队列的限制。%1</translation>
    </message>
    <message>
        <source>Ran and failed with %1</source>
        <translation>已运行并失败：%1</translation>
    </message>
    <message>
        <source>Running (%1): %2</source>
        <translation>正在运行（%1）：%2</translation>
    </message>
    <message>
        <source>The scheduler would not requeue job %1, which is not marked as rerunnable.</source>
        <translation>调度器不会将作业 %1 重新排队，因为它未标记为可重新运行。</translation>
    </message>
    <message>
        <source>To do it to all components, name job %1.</source>
        <translation>若要对所有组件执行，请指定作业 %1。</translation>
    </message>
    <message>
        <source>An array is cancelled as a whole, with the tasks that start in the meantime.</source>
        <translation>作业数组将整体取消，包括在此期间启动的任务。</translation>
    </message>
    <message>
        <source>If somebody has also disabled one of these hosts with qmod while %1 was closed, ClusterDeck cannot tell.</source>
        <translation>如果有人在 %1 关闭期间还用 qmod 禁用了其中某台主机，ClusterDeck 无从得知。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The mail server refused %1.</source>
        <translation>邮件服务器拒绝了 %1。</translation>
    </message>
    <message>
        <source>By project</source>
        <translation>按项目</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 node-hours for %2</source>
        <translation>%1 节点小时（%2）</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 天</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too little to judge a budget for 30 days.</source>
        <translation>历史记录只有 %1，不足以评估 30 天的预算。</translation>
    </message>
    <message>
        <source>Use a target for the wait, or try again when there is a day of history.</source>
        <translation>请改用等待时间目标，或在积累一天的历史记录后重试。</translation>
    </message>
    <message>
        <source>Azure virtual machines cannot be stopped from this account: %1</source>
        <translation>此账户无法停止 Azure 虚拟机：%1</translation>
    </message>
    <message>
        <source>In FastBalanced mode, HPC Pack takes no job that holds several chosen nodes.</source>
        <translation>在 FastBalanced 模式下，HPC Pack 不接受占用多个指定节点的作业。</translation>
    </message>
    <message>
        <source>This account may not read %1/server_priv/accounting.</source>
        <translation>此账户无权读取 %1/server_priv/accounting。</translation>
    </message>
    <message>
        <source>%1, in the spool of %2</source>
        <translation>%1，位于 %2 的 spool 中</translation>
    </message>
    <message>
        <source>The load at which a node counts as busy, with one decimal; 0 is off</source>
        <translation>节点被视为繁忙的负载，保留一位小数；0 表示关闭</translation>
    </message>
    <message>
        <source>This is lost at the next “scontrol reconfigure” or restart of slurmctld.</source>
        <translation>此更改将在下次“scontrol reconfigure”或 slurmctld 重启时丢失。</translation>
    </message>
    <message>
        <source>To see all, connect as a Slurm operator, or set the cluster up with sudo, and a sudo rule for %1.</source>
        <translation>若要看到全部，请以 Slurm 操作员身份连接，或将集群设置为使用 sudo，并为 %1 添加 sudo 规则。</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s set-up line.</source>
        <translation>请检查集群的初始化命令。</translation>
    </message>
    <message>
        <source>The host key of %1 is revoked in %2, so somebody may be impersonating it.</source>
        <translation>%1 的主机密钥已在 %2 中被吊销，可能有人在冒充它。</translation>
    </message>
    <message>
        <source>Ask the site for the host&apos;s new key.</source>
        <translation>请向站点索取该主机的新密钥。</translation>
    </message>
    <message>
        <source>The revoked host keys in %1 cannot be read as a list of public keys.</source>
        <translation>无法将 %1 中已吊销的主机密钥作为公钥列表读取。</translation>
    </message>
    <message>
        <source>For a binary revocation list, let this cluster use the system&apos;s ssh.</source>
        <translation>对于二进制吊销列表，请让此集群使用系统的 ssh。</translation>
    </message>
    <message>
        <source>The other recipients got the mail.</source>
        <translation>其他收件人已收到邮件。</translation>
    </message>
    <message>
        <source>No command is needed for %1. Only the operations log changes.</source>
        <translation>%1 无需任何命令，只有操作日志会改变。</translation>
    </message>
    <message>
        <source>Operation %1 is not undone: its change was lost, and somebody has set the same value since.</source>
        <translation>操作 %1 未撤销：其更改已丢失，之后有人设置了相同的值。</translation>
    </message>
    <message>
        <source>Operation %1 is not undone, because the scheduler does not list %2.</source>
        <translation>操作 %1 未撤销，因为调度器未列出 %2。</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s connection settings. A node that is only hidden while it is powered down may still be offline.</source>
        <translation>请检查集群的连接设置。仅因关机而被隐藏的节点可能仍处于脱机状态。</translation>
    </message>
    <message>
        <source>on a timer</source>
        <translation>有定时器</translation>
    </message>
    <message>
        <source>without a timer</source>
        <translation>无定时器</translation>
    </message>
    <message>
        <source>(timer: %1)</source>
        <translation>（定时器：%1）</translation>
    </message>
    <message>
        <source>Out of service already, so no command was needed.</source>
        <translation>已停止服务，因此无需命令。</translation>
    </message>
    <message>
        <source>The search reached its limit of %1.</source>
        <translation>搜索已达到 %1 的上限。</translation>
    </message>
    <message>
        <source>The search ended, because %1 has been made read-only.</source>
        <translation>搜索已结束，因为 %1 已被设为只读。</translation>
    </message>
    <message>
        <source>Add the other scheduler as a cluster of its own.</source>
        <translation>请将另一个调度器添加为单独的集群。</translation>
    </message>
    <message>
        <source>still running on this computer, for the cluster named %1</source>
        <translation>仍在本机上运行，所属集群名为 %1</translation>
    </message>
    <message>
        <source>“%1” (operation %2) is no longer in force. The scheduler was reconfigured or restarted, or somebody set another value.</source>
        <translation>“%1”（操作 %2）已不再生效。调度器已重新配置或重启，或有人设置了其他值。</translation>
    </message>
    <message>
        <source>Jobs may be missing, because these files are damaged, or this account cannot read them: %1.</source>
        <translation>可能缺少作业，因为这些文件已损坏，或此账户无法读取：%1。</translation>
    </message>
    <message>
        <source>This enables %1, although that host is disabled in its other queues.</source>
        <translation>这会启用 %1，尽管该主机在其他队列中处于禁用状态。</translation>
    </message>
    <message>
        <source>This account can only lower a job&apos;s priority. It takes an administrator to undo that.</source>
        <translation>此账户只能降低作业的优先级。撤销此操作需要管理员。</translation>
    </message>
    <message>
        <source>This partition has Exclusive=TOPO, so Slurm does not show whether its OverSubscribe is EXCLUSIVE.</source>
        <translation>此分区设有 Exclusive=TOPO，因此 Slurm 不显示其 OverSubscribe 是否为 EXCLUSIVE。</translation>
    </message>
    <message>
        <source>ClusterDeck could not undo the change. Make it with scontrol, or in slurm.conf.</source>
        <translation>ClusterDeck 将无法撤销此更改。请用 scontrol 或在 slurm.conf 中进行。</translation>
    </message>
    <message>
        <source>Check that slurmctld runs there, and look at the end of its log.</source>
        <translation>请检查 slurmctld 是否在那里运行，并查看其日志的末尾。</translation>
    </message>
    <message>
        <source>The backup controller on %1 does not answer, so it cannot take over.</source>
        <translation>%1 上的备用控制器没有应答，因此无法接管。</translation>
    </message>
    <message>
        <source>The controller on %1 does not answer, and a backup is in charge.</source>
        <translation>%1 上的控制器没有应答，已由备用控制器接管。</translation>
    </message>
    <message>
        <source>the job is not permitted in partition %1, which has %2</source>
        <translation>分区 %1 设有 %2，不允许此作业</translation>
    </message>
    <message>
        <source>SuspendExcNodes names %1, which ClusterDeck cannot find among the nodes or in slurm.conf. If that is a NodeSet, its nodes stay up on purpose.</source>
        <translation>SuspendExcNodes 中有 %1，但 ClusterDeck 在节点和 slurm.conf 中都找不到它。如果它是 NodeSet，其节点是有意保持开机的。</translation>
    </message>
    <message>
        <source>Use “:”, “=”, “&lt;” or “&gt;”. For the opposite, put a minus before the field&apos;s name.</source>
        <translation>请使用“:”、“=”、“&lt;”或“&gt;”。要取反，请在字段名前加减号。</translation>
    </message>
    <message>
        <source>The field “%1” is not a number.</source>
        <translation>字段“%1”不是数字。</translation>
    </message>
    <message>
        <source>Use “:” or “=” to search its text.</source>
        <translation>请使用“:”或“=”搜索其文本。</translation>
    </message>
    <message>
        <source>The closing quote is missing after: %1</source>
        <translation>此处之后缺少结束引号：%1</translation>
    </message>
    <message>
        <source>“%1” has no value to search for.</source>
        <translation>“%1”没有可搜索的值。</translation>
    </message>
    <message>
        <source>A saved snapshot, in place of a cluster</source>
        <translation>已保存的快照，用来代替集群</translation>
    </message>
    <message>
        <source>Give either --cluster or --snapshot.</source>
        <translation>请指定 --cluster 或 --snapshot 之一。</translation>
    </message>
    <message>
        <source>--last, --mute and --unmute are for a cluster, and not for a snapshot.</source>
        <translation>--last、--mute 和 --unmute 适用于集群，不适用于快照。</translation>
    </message>
    <message>
        <source>The filter is empty.</source>
        <translation>筛选条件为空。</translation>
    </message>
    <message>
        <source>To list everything, leave out --filter.</source>
        <translation>要列出全部，请去掉 --filter。</translation>
    </message>
    <message>
        <source>Show each command with its time and size, and the output of one that fails</source>
        <translation>显示每条命令及其耗时和大小，以及失败命令的输出</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>READS</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>FINDS</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>List every rule, with what it reads</source>
        <translation>列出所有规则及其读取的内容</translation>
    </message>
    <message>
        <source>A snapshot is written only to a file.</source>
        <translation>快照只能写入文件。</translation>
    </message>
    <message>
        <source>%1 exists and is not a snapshot, so it is not replaced.</source>
        <translation>%1 已存在且不是快照，因此不会被替换。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Save all that a diagnosis reads, in one file</source>
        <translation>将诊断所读取的全部内容保存到一个文件</translation>
    </message>
    <message>
        <source>Such as prod.json.gz</source>
        <translation>例如 prod.json.gz</translation>
    </message>
    <message>
        <source>Keep the names of users, accounts and jobs, and paths</source>
        <translation>保留用户、账户和作业的名称以及路径</translation>
    </message>
    <message>
        <source>Include this waiting job&apos;s details, however long the queue is</source>
        <translation>无论队列多长，都包含此等待作业的详情</translation>
    </message>
    <message>
        <source>This account sees only a part of the cluster.</source>
        <translation>此账户只能看到集群的一部分。</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting.</source>
        <translation>该集群没有记账。</translation>
    </message>
    <message>
        <source>A few nodes are smaller than similar nodes</source>
        <translation>少数节点比同类节点小</translation>
    </message>
    <message>
        <source>Clocks are over a minute apart</source>
        <translation>时钟相差超过一分钟</translation>
    </message>
    <message>
        <source>Nodes are offline or down</source>
        <translation>节点已下线或宕机</translation>
    </message>
    <message>
        <source>Nodes do not answer, and are not marked as down yet</source>
        <translation>节点没有应答，且尚未标记为宕机</translation>
    </message>
    <message>
        <source>Most jobs on one node fail within a minute</source>
        <translation>某个节点上的多数作业在一分钟内失败</translation>
    </message>
    <message>
        <source>Failed jobs have one node in common</source>
        <translation>失败的作业都用到同一个节点</translation>
    </message>
    <message>
        <source>Nodes have a high load but run no job</source>
        <translation>节点负载很高，却没有运行作业</translation>
    </message>
    <message>
        <source>An operation of ClusterDeck was interrupted</source>
        <translation>ClusterDeck 的一项操作被中断</translation>
    </message>
    <message>
        <source>A temporary change is due to be undone</source>
        <translation>一项临时更改已到撤销时间</translation>
    </message>
    <message>
        <source>The scheduler has forgotten a change</source>
        <translation>调度器丢失了一项更改</translation>
    </message>
    <message>
        <source>A load alarm keeps a queue from starting jobs</source>
        <translation>负载警报使队列无法启动作业</translation>
    </message>
    <message>
        <source>A queue instance is in error</source>
        <translation>某个队列实例处于错误状态</translation>
    </message>
    <message>
        <source>Jobs are in error, deferred or held by an administrator</source>
        <translation>作业出错、被推迟或被管理员挂起</translation>
    </message>
    <message>
        <source>Jobs ask for more than a limit or any node allows</source>
        <translation>作业的请求超出了限制或任何节点的能力</translation>
    </message>
    <message>
        <source>Cores are idle while jobs that would fit wait</source>
        <translation>核心空闲，而放得下的作业却在等待</translation>
    </message>
    <message>
        <source>The scheduler does not answer.</source>
        <translation>调度器没有应答。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s answer did not arrive in time.</source>
        <translation>调度器的应答未能及时到达。</translation>
    </message>
    <message>
        <source>The scheduler does not answer</source>
        <translation>调度器没有应答</translation>
    </message>
    <message>
        <source>Too few licences are free</source>
        <translation>空闲许可证不足</translation>
    </message>
    <message>
        <source>The job is over a limit of its queue</source>
        <translation>作业超出了其队列的限制</translation>
    </message>
    <message>
        <source>No nodes of its queue can hold the job</source>
        <translation>其队列中没有节点能容纳该作业</translation>
    </message>
    <message>
        <source>The scheduler says that it will never run the job</source>
        <translation>调度器表示永远不会运行该作业</translation>
    </message>
    <message>
        <source>Nodes that the job needs take no jobs</source>
        <translation>作业所需的节点不接收作业</translation>
    </message>
    <message>
        <source>A reservation is in the job&apos;s way</source>
        <translation>某个预留挡住了该作业</translation>
    </message>
    <message>
        <source>The job may not start yet</source>
        <translation>该作业还不能启动</translation>
    </message>
    <message>
        <source>The job&apos;s queue starts no jobs</source>
        <translation>该作业的队列不启动作业</translation>
    </message>
    <message>
        <source>Jobs of higher priority are ahead</source>
        <translation>优先级更高的作业排在前面</translation>
    </message>
    <message>
        <source>The nodes that suit the job are too busy</source>
        <translation>适合该作业的节点太忙</translation>
    </message>
    <message>
        <source>The job is held</source>
        <translation>该作业被挂起</translation>
    </message>
    <message>
        <source>Idle nodes wait for the end of their billing hour</source>
        <translation>空闲节点在等待其计费小时结束</translation>
    </message>
    <message>
        <source>Idle nodes wait for their idle timeout</source>
        <translation>空闲节点在等待空闲超时</translation>
    </message>
    <message>
        <source>Idle nodes stay because their group is at its minimum</source>
        <translation>伸缩组已达最小值，因此空闲节点被保留</translation>
    </message>
    <message>
        <source>Jobs wait because their group is at its maximum</source>
        <translation>伸缩组已达最大值，因此作业在等待</translation>
    </message>
    <message>
        <source>Idle instances are protected from scale-in</source>
        <translation>空闲实例受缩容保护</translation>
    </message>
    <message>
        <source>Idle nodes are excluded from power saving</source>
        <translation>空闲节点被排除在节能之外</translation>
    </message>
    <message>
        <source>A group&apos;s launching or terminating is suspended</source>
        <translation>伸缩组的启动或终止已暂停</translation>
    </message>
    <message>
        <source>A group fails to launch instances</source>
        <translation>伸缩组无法启动实例</translation>
    </message>
    <message>
        <source>Nodes failed to power up</source>
        <translation>节点开机失败</translation>
    </message>
    <message>
        <source>An empty group cannot grow again</source>
        <translation>空的伸缩组无法再扩容</translation>
    </message>
    <message>
        <source>The autoscaler failed to retire a node</source>
        <translation>自动伸缩器未能退役某个节点</translation>
    </message>
    <message>
        <source>The autoscaler is disabled or silent</source>
        <translation>自动伸缩器已禁用或没有动静</translation>
    </message>
    <message>
        <source>The autoscaler knows of no group for an empty node</source>
        <translation>自动伸缩器不知道某个空节点属于哪个伸缩组</translation>
    </message>
    <message>
        <source>Nodes of a group were left offline</source>
        <translation>伸缩组的节点被留在下线状态</translation>
    </message>
    <message>
        <source>A job was deferred because a node had load without a job</source>
        <translation>作业因某个节点有负载却没有作业而被推迟</translation>
    </message>
    <message>
        <source>A job was deferred for another reason</source>
        <translation>作业因其他原因被推迟</translation>
    </message>
    <message>
        <source>A job&apos;s points for size differ from what the configuration gives</source>
        <translation>作业的规模分值与配置得出的不同</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>未检查：%1。%2</translation>
    </message>
    <message>
        <source>The snapshot has no details of job %1.</source>
        <translation>快照中没有作业 %1 的详情。</translation>
    </message>
    <message>
        <source>Save a new one with “snapshot --job %1”.</source>
        <translation>请用“snapshot --job %1”保存新的快照。</translation>
    </message>
    <message>
        <source>ClusterDeck cannot read “%1” on this scheduler.</source>
        <translation>ClusterDeck 无法在此调度器上读取“%1”。</translation>
    </message>
    <message>
        <source>%1 (snapshot of %2)</source>
        <translation>%1（%2 的快照）</translation>
    </message>
    <message>
        <source>Reading the snapshot…</source>
        <translation>正在读取快照…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open Snapshot</source>
        <translation>打开快照</translation>
    </message>
    <message>
        <source>Snapshots (*.json.gz *.json);;All files (*)</source>
        <translation>快照 (*.json.gz *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>A snapshot is read-only.</source>
        <translation>快照是只读的。</translation>
    </message>
    <message>
        <source>A snapshot does not hold the job history.</source>
        <translation>快照不含作业历史。</translation>
    </message>
    <message>
        <source>A snapshot does not hold the nodes&apos; processes.</source>
        <translation>快照不含节点的进程。</translation>
    </message>
    <message>
        <source>An operation changed “%1”, a kind of setting that this version does not know.</source>
        <translation>某项操作更改了“%1”，此版本不认识这种设置。</translation>
    </message>
    <message>
        <source>a snapshot file</source>
        <translation>快照文件</translation>
    </message>
    <message>
        <source>The journal could not be read when the snapshot was made.</source>
        <translation>制作快照时无法读取操作日志。</translation>
    </message>
    <message>
        <source>This cluster is a snapshot already.</source>
        <translation>此集群已经是快照。</translation>
    </message>
    <message>
        <source>Copy its file instead.</source>
        <translation>请改为复制其文件。</translation>
    </message>
    <message>
        <source>A snapshot holds only the jobs of its last day.</source>
        <translation>快照只含其最后一天的作业。</translation>
    </message>
    <message>
        <source>A snapshot cannot be changed.</source>
        <translation>快照无法更改。</translation>
    </message>
    <message>
        <source>Not all slots of %1 can be used, because the host has a limit of its own. Change “slots” in its complex_values with “qconf -me HOST”.</source>
        <translation>%1 的槽位不能全部使用，因为主机有自己的限制。请用“qconf -me HOST”修改其 complex_values 中的“slots”。</translation>
    </message>
    <message>
        <source>A snapshot holds only what a diagnosis reads. The rest needs a connection to the cluster.</source>
        <translation>快照只含诊断所读取的内容。其余内容需要连接集群。</translation>
    </message>
    <message>
        <source>it is damaged or cut short.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>it is not a ClusterDeck snapshot.</source>
        <translation>它不是 ClusterDeck 快照。</translation>
    </message>
    <message>
        <source>a newer version of ClusterDeck made it.</source>
        <translation>它是由更新版本的 ClusterDeck 制作的。</translation>
    </message>
    <message>
        <source>Open it with that version, or a later one.</source>
        <translation>请用该版本或更高版本打开。</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>This snapshot is no longer open.</source>
        <translation>此快照已不再打开。</translation>
    </message>
    <message>
        <source>Only the priorities of the first %L1 waiting jobs were compared.</source>
        <translation>只比较了前 %L1 个等待作业的优先级。</translation>
    </message>
    <message>
        <source>The cell&apos;s folder, %1, does not exist there.</source>
        <translation>该主机上不存在 cell 的目录 %1。</translation>
    </message>
    <message>
        <source>Mount it there, and start sge_execd.</source>
        <translation>请在该主机上挂载它，并启动 sge_execd。</translation>
    </message>
    <message>
        <source>Correct that file, and restart sge_execd.</source>
        <translation>请更正该文件，并重启 sge_execd。</translation>
    </message>
    <message>
        <source>The host calls itself %1, which is not the name that the master knows it by.</source>
        <translation>该主机自称 %1，与主控服务所知的名称不同。</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name, or join the two names in host_aliases, and restart sge_execd.</source>
        <translation>请更正主机名，或在 host_aliases 中关联这两个名称，然后重启 sge_execd。</translation>
    </message>
    <message>
        <source>sge_execd cannot register from there.</source>
        <translation>sge_execd 无法从该主机注册。</translation>
    </message>
    <message>
        <source>%1 logged: %2</source>
        <translation>%1 的日志记录：%2</translation>
    </message>
    <message>
        <source>A host&apos;s name and address do not resolve to each other in the same way on every host.</source>
        <translation>某台主机的名称与地址在各主机上的相互解析结果不一致。</translation>
    </message>
    <message>
        <source>Give the host the same name and address in /etc/hosts or DNS everywhere, never on the line of 127.0.0.1 or 127.0.1.1. A host with several names needs an entry in host_aliases.</source>
        <translation>请在各处的 /etc/hosts 或 DNS 中为该主机设置相同的名称和地址，切勿写在 127.0.0.1 或 127.0.1.1 所在的行。有多个名称的主机需要在 host_aliases 中有对应条目。</translation>
    </message>
    <message>
        <source>A host&apos;s name cannot be resolved.</source>
        <translation>无法解析某台主机的名称。</translation>
    </message>
    <message>
        <source>Add it to /etc/hosts or DNS.</source>
        <translation>请将其添加到 /etc/hosts 或 DNS。</translation>
    </message>
    <message>
        <source>The master does not know that host as an execution or administration host.</source>
        <translation>主控服务未将该主机登记为执行主机或管理主机。</translation>
    </message>
    <message>
        <source>Add it with “qconf -ah”, and start sge_execd there.</source>
        <translation>请用“qconf -ah”添加，并在该主机上启动 sge_execd。</translation>
    </message>
    <message>
        <source>The master already has a daemon under that host&apos;s name.</source>
        <translation>主控服务上已有一个以该主机名注册的守护进程。</translation>
    </message>
    <message>
        <source>End the other sge_execd, or give each host a name of its own.</source>
        <translation>请终止另一个 sge_execd，或为每台主机设置各自的名称。</translation>
    </message>
    <message>
        <source>Find that program with “ss -ltnp”, and end it.</source>
        <translation>请用“ss -ltnp”找到该程序并将其终止。</translation>
    </message>
    <message>
        <source>The master cannot read or write its spool.</source>
        <translation>主控服务无法读写其 spool。</translation>
    </message>
    <message>
        <source>Check the space and permissions of the spool folder. Copy a damaged Berkeley database, then repair it with db_recover.</source>
        <translation>请检查 spool 目录的空间和权限。若 Berkeley 数据库已损坏，请先复制一份，再用 db_recover 修复。</translation>
    </message>
    <message>
        <source>A host runs another version of Grid Engine than the master.</source>
        <translation>某台主机运行的 Grid Engine 版本与主控服务不同。</translation>
    </message>
    <message>
        <source>Install the master&apos;s version there.</source>
        <translation>请在该主机上安装与主控服务相同的版本。</translation>
    </message>
    <message>
        <source>The master has no room for more event clients, which “qsub -sync” and DRMAA need.</source>
        <translation>主控服务无法容纳更多事件客户端，而“qsub -sync”和 DRMAA 需要它们。</translation>
    </message>
    <message>
        <source>Raise MAX_DYN_EC in qmaster_params.</source>
        <translation>请调高 qmaster_params 中的 MAX_DYN_EC。</translation>
    </message>
    <message>
        <source>A host does not know the job&apos;s owner, so the job cannot start there.</source>
        <translation>某台主机无法识别作业的所有者，因此作业无法在其上启动。</translation>
    </message>
    <message>
        <source>Check “id USER” on the hosts that the log names, and their connection to LDAP or NIS. Then clear the job&apos;s error.</source>
        <translation>请在日志所指的主机上检查“id USER”，以及它们与 LDAP 或 NIS 的连接。然后清除作业的错误。</translation>
    </message>
    <message>
        <source>A host cannot make a job&apos;s temporary or spool folder.</source>
        <translation>某台主机无法创建作业的临时目录或 spool 目录。</translation>
    </message>
    <message>
        <source>Check the space and permissions of the queue&apos;s tmpdir and of execd_spool_dir there. Then clear the queue&apos;s error.</source>
        <translation>请检查该主机上队列的 tmpdir 和 execd_spool_dir 的空间与权限。然后清除队列的错误。</translation>
    </message>
    <message>
        <source>A host runs more jobs than gid_range has ids.</source>
        <translation>某台主机运行的作业数超过了 gid_range 中的 ID 数。</translation>
    </message>
    <message>
        <source>Widen gid_range with “qconf -mconf”.</source>
        <translation>请用“qconf -mconf”扩大 gid_range。</translation>
    </message>
    <message>
        <source>complex_values %1 of the global host</source>
        <translation>全局主机的 complex_values %1</translation>
    </message>
    <message>
        <source>A load sensor reports that %1 are free.</source>
        <translation>负载传感器报告的空闲量为 %1。</translation>
    </message>
    <message>
        <source>The request of %1 counts once for each of the job&apos;s %2 slots.</source>
        <translation>作业有 %2 个槽位，所请求的 %1 按每个槽位各计一次。</translation>
    </message>
    <message>
        <source>The parallel environment %1 keeps all slots on one host, with allocation_rule $pe_slots.</source>
        <translation>并行环境 %1 使用 allocation_rule $pe_slots，将所有槽位放在同一台主机上。</translation>
    </message>
    <message>
        <source>The parallel environment %1 puts exactly %2 slots on each host, with allocation_rule %2.</source>
        <translation>并行环境 %1 使用 allocation_rule %2，在每台主机上恰好分配 %2 个槽位。</translation>
    </message>
    <message>
        <source>the parallel environment %1</source>
        <translation>并行环境 %1</translation>
    </message>
    <message>
        <source>slots %1 of the parallel environment %2</source>
        <translation>并行环境 %2 的 slots %1</translation>
    </message>
    <message>
        <source>the scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>maxujobs %1 of the scheduler&apos;s configuration</source>
        <translation>调度器配置中的 maxujobs %1</translation>
    </message>
    <message>
        <source>no %1 at all</source>
        <translation>完全没有 %1</translation>
    </message>
    <message>
        <source>%1 is left, and the job asks for %2 for each slot</source>
        <translation>剩余 %1，而作业为每个槽位请求 %2</translation>
    </message>
    <message>
        <source>%1, and the job asks for %2</source>
        <translation>%1，而作业请求 %2</translation>
    </message>
    <message>
        <source>%1 has %2 of its slots=%3 free</source>
        <translation>%1 的 slots=%3 中有 %2 个空闲</translation>
    </message>
    <message>
        <source>%1 is in state %2</source>
        <translation>%1 处于 %2 状态</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>队列 %1</translation>
    </message>
    <message>
        <source>%1 of queue %2</source>
        <translation>队列 %2 的 %1</translation>
    </message>
    <message>
        <source>Queue %1 has %2 %3.</source>
        <translation>队列 %1 设有 %2 %3。</translation>
    </message>
    <message>
        <source>Job %1 asks for the parallel environment %2, which none of its queues offers.</source>
        <translation>作业 %1 请求并行环境 %2，但其队列均不提供。</translation>
    </message>
    <message>
        <source>An administrator can admit the owner with “qconf -au”, or change the lists of users and projects there.</source>
        <translation>管理员可用“qconf -au”为所有者授权，或修改那里的用户和项目列表。</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because you or its project have no permission for %2. Please ask an administrator for access.</source>
        <translation>作业 %1 无法启动，因为您或其项目无权使用 %2。请向管理员申请权限。</translation>
    </message>
    <message>
        <source>Job %1 does not ask for %2, which every job must do to run on %3.</source>
        <translation>作业 %1 未请求 %2，而在 %3 上运行的作业都必须请求它。</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because these hosts take only jobs that ask for %2. You can add that with “-l”.</source>
        <translation>作业 %1 无法启动，因为这些主机只接受请求了 %2 的作业。您可以用“-l”添加。</translation>
    </message>
    <message>
        <source>closed to the job by an access list</source>
        <translation>受访问列表限制，不对该作业开放</translation>
    </message>
    <message>
        <source>only for jobs that ask for %1</source>
        <translation>仅供请求 %1 的作业使用</translation>
    </message>
    <message>
        <source>without the parallel environment %1</source>
        <translation>没有并行环境 %1</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 slots, and the parallel environment %3 gives only multiples of %4.</source>
        <translation>作业 %1 请求 %2 个槽位，而并行环境 %3 只能按 %4 的倍数分配。</translation>
    </message>
    <message>
        <source>The setting is %1.</source>
        <translation>相应设置为 %1。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner must ask for such a multiple.</source>
        <translation>等待无济于事。所有者必须按这样的倍数请求。</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask for such a multiple.</source>
        <translation>等待无济于事。请按这样的倍数请求。</translation>
    </message>
    <message>
        <source>sge_qmaster answers, but its scheduler thread is not running, so no job starts.</source>
        <translation>sge_qmaster 有应答，但其调度器线程未运行，因此没有作业能启动。</translation>
    </message>
    <message>
        <source>“qconf -sss” names no scheduling host.</source>
        <translation>“qconf -sss”未列出任何调度主机。</translation>
    </message>
    <message>
        <source>Start it with “qconf -at scheduler”. If it stops again, look at the end of the master&apos;s messages.</source>
        <translation>请用“qconf -at scheduler”启动它。如果再次停止，请查看主控服务 messages 文件的末尾。</translation>
    </message>
    <message>
        <source>The master holds %L1 jobs, and refuses new ones at max_jobs=%2.</source>
        <translation>主控服务现有 %L1 个作业，达到 max_jobs=%2 时会拒绝新作业。</translation>
    </message>
    <message>
        <source>These users cannot submit more jobs, because of max_u_jobs=%1: %2.</source>
        <translation>由于 max_u_jobs=%1，以下用户无法再提交作业：%2。</translation>
    </message>
    <message numerus="yes">
        <source>In the last hour, %Ln submission(s) were refused with “%1”.</source>
        <translation>
            <numerusform>过去一小时内，有 %Ln 次提交被拒绝，提示为“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no parallel environment.</source>
        <translation>集群没有并行环境。</translation>
    </message>
    <message>
        <source>The cluster&apos;s parallel environments are: %1.</source>
        <translation>集群的并行环境有：%1。</translation>
    </message>
    <message>
        <source>The job must name one that exists with -pe, or an administrator can add one with “qconf -ap”, and put it in a queue&apos;s pe_list.</source>
        <translation>作业必须用 -pe 指定一个已有的并行环境，或由管理员用“qconf -ap”添加一个，并将其加入队列的 pe_list。</translation>
    </message>
    <message>
        <source>“qconf -sc” lists the resources that a job may ask for.</source>
        <translation>“qconf -sc”会列出作业可以请求的资源。</translation>
    </message>
    <message>
        <source>An administrator can allow that host with “qconf -as”.</source>
        <translation>管理员可用“qconf -as”允许该主机。</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s scheduler thread is not running</source>
        <translation>Grid Engine 的调度器线程未运行</translation>
    </message>
    <message>
        <source>Grid Engine has lately refused submissions</source>
        <translation>Grid Engine 最近拒绝过作业提交</translation>
    </message>
    <message>
        <source>the %1 of queue instance %2@%3</source>
        <translation>队列实例 %2@%3 的 %1</translation>
    </message>
    <message>
        <source>The queue&apos;s prolog failed.</source>
        <translation>队列的 prolog 失败。</translation>
    </message>
    <message>
        <source>The start script of its parallel environment failed.</source>
        <translation>其并行环境的启动脚本失败。</translation>
    </message>
    <message>
        <source>Its input or output file could not be opened.</source>
        <translation>无法打开其输入或输出文件。</translation>
    </message>
    <message>
        <source>Its shell was not found.</source>
        <translation>找不到其 shell。</translation>
    </message>
    <message>
        <source>Its working folder could not be entered.</source>
        <translation>无法进入其工作目录。</translation>
    </message>
    <message>
        <source>The execution daemon could not set the job up.</source>
        <translation>执行守护进程无法完成作业的准备工作。</translation>
    </message>
    <message>
        <source>Queue %1 has shell_start_mode posix_compliant, so it ignores a script&apos;s #! line, and runs it with %2 unless the job names a shell with -S. A script for sh or bash fails then.</source>
        <translation>队列 %1 设有 shell_start_mode posix_compliant，因此会忽略脚本的 #! 行；除非作业用 -S 指定 shell，否则将用 %2 运行脚本。此时为 sh 或 bash 编写的脚本会失败。</translation>
    </message>
    <message>
        <source>Grid Engine records qdel in the same way as a kill by anything else. The qmaster&apos;s messages name who deleted a job if its loglevel is log_info.</source>
        <translation>Grid Engine 对 qdel 和其他方式的终止记录相同。如果 loglevel 为 log_info，qmaster 的 messages 文件会记录是谁删除了作业。</translation>
    </message>
    <message>
        <source>Its host is over the suspend_thresholds of queue %1.</source>
        <translation>其主机超出了队列 %1 的 suspend_thresholds。</translation>
    </message>
    <message>
        <source>Its owner or an administrator suspended it. “qmod -usj %1” lets it continue.</source>
        <translation>所有者或管理员将其挂起。“qmod -usj %1”可使其继续运行。</translation>
    </message>
    <message>
        <source>Its queue instance is suspended (%1).</source>
        <translation>其队列实例已挂起（%1）。</translation>
    </message>
    <message>
        <source>the quota “%1”</source>
        <translation>配额“%1”</translation>
    </message>
    <message>
        <source>%1 in rule %2 of the resource quotas</source>
        <translation>资源配额规则 %2 中的 %1</translation>
    </message>
    <message>
        <source>“qconf -srqs %1” shows the rule. The owner can ask for less, or an administrator can raise the quota.</source>
        <translation>“qconf -srqs %1”可显示该规则。所有者可以减少请求，或由管理员提高配额。</translation>
    </message>
    <message>
        <source>Job %1 asks for more than your quota allows. You can ask for less, or ask an administrator for more.</source>
        <translation>作业 %1 的请求超出了您的配额。您可以减少请求，或向管理员申请更多配额。</translation>
    </message>
    <message>
        <source>If the node will not come back, “qdel -p %1” purges the job. That does not stop its processes: if the node is only cut off, they run on.</source>
        <translation>如果节点不会恢复，可用“qdel -p %1”清除作业。这不会停止其进程：如果节点只是失联，进程会继续运行。</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>作业：%1</translation>
    </message>
    <message>
        <source>Owners: %1</source>
        <translation>所有者：%1</translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) timed out after %1, which is %2.</source>
        <translation>
            <numerusform>过去一天内，有 %Ln 个作业在运行 %1 后超时，该时限来自 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>They could have asked for up to %1.</source>
        <translation>它们本可请求最多 %1。</translation>
    </message>
    <message>
        <source>Your jobs were ended after %1, the default for a job that names no time. Ask for the time that they need with --time.</source>
        <translation>您的作业在运行 %1 后被终止，这是未指定时间的作业的默认时限。请用 --time 请求所需的时间。</translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) ran out of memory under the default, which is %1.</source>
        <translation>
            <numerusform>过去一天内，有 %Ln 个作业在默认内存量（%1）下内存不足。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jobs ran out of memory, because they had only the default amount. Ask for the memory that they need with --mem.</source>
        <translation>您的作业只有默认的内存量，因此内存不足。请用 --mem 请求所需的内存。</translation>
    </message>
    <message>
        <source>Only the last %1 jobs that reached a limit were read.</source>
        <translation>仅读取了最近 %1 个达到限制的作业。</translation>
    </message>
    <message numerus="yes">
        <source>In the last day, %Ln job(s) could not be started on %1.</source>
        <translation>
            <numerusform>过去一天内，有 %Ln 个作业无法在 %1 上启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jobs could not be started on their nodes. Check that their working folder and their output folder exist there, and that you may write to them.</source>
        <translation>您的作业无法在其节点上启动。请确认节点上存在其工作目录和输出目录，且您有写入权限。</translation>
    </message>
    <message>
        <source>Many jobs were ended by a default limit of time or memory</source>
        <translation>许多作业因默认的时间或内存限制而被终止</translation>
    </message>
    <message>
        <source>Many jobs could not be started on their nodes</source>
        <translation>许多作业无法在其节点上启动</translation>
    </message>
    <message>
        <source>The head node has no slurm.conf that this account can read.</source>
        <translation>头节点上没有此账户可读取的 slurm.conf。</translation>
    </message>
    <message>
        <source>slurmd finds %1 there, and slurm.conf says %2.</source>
        <translation>slurmd 在该节点上检测到 %1，而 slurm.conf 中为 %2。</translation>
    </message>
    <message>
        <source>There is no gres.conf there.</source>
        <translation>该节点上没有 gres.conf。</translation>
    </message>
    <message>
        <source>gres.conf has: %1</source>
        <translation>gres.conf 中为：%1</translation>
    </message>
    <message>
        <source>slurmd finds %L1 MiB of memory there, and slurm.conf says RealMemory=%2.</source>
        <translation>slurmd 在该节点上检测到 %L1 MiB 内存，而 slurm.conf 中为 RealMemory=%2。</translation>
    </message>
    <message>
        <source>slurmd finds %1 CPUs there, as Sockets=%2 CoresPerSocket=%3 ThreadsPerCore=%4, and slurm.conf describes more (%5 CPUs).</source>
        <translation>slurmd 在该节点上检测到 %1 个 CPU（Sockets=%2 CoresPerSocket=%3 ThreadsPerCore=%4），而 slurm.conf 中描述的更多（%5 个 CPU）。</translation>
    </message>
    <message>
        <source>The disk of %1 there is smaller than TmpDisk in slurm.conf.</source>
        <translation>该节点上 %1 所在的磁盘小于 slurm.conf 中的 TmpDisk。</translation>
    </message>
    <message>
        <source>If the node or slurm.conf has changed since slurmd started, restart slurmd.</source>
        <translation>如果节点或 slurm.conf 在 slurmd 启动后有变化，请重启 slurmd。</translation>
    </message>
    <message>
        <source>If the node used to have more, repair its hardware or its BIOS settings.</source>
        <translation>如果该节点原先的资源更多，请修复其硬件或 BIOS 设置。</translation>
    </message>
    <message>
        <source>The hardware there now agrees with slurm.conf, but Slurm does not lift such a drain by itself.</source>
        <translation>该节点的硬件现已与 slurm.conf 一致，但 Slurm 不会自行解除此类排空。</translation>
    </message>
    <message>
        <source>Process %1 (%2) of %3 waits for a disk or a file server.</source>
        <translation>%3 的进程 %1（%2）正在等待磁盘或文件服务器。</translation>
    </message>
    <message>
        <source>Process %1 (%2) of %3 is held by a debugger or tracer.</source>
        <translation>%3 的进程 %1（%2）被调试器或跟踪器暂停。</translation>
    </message>
    <message>
        <source>A process that cannot be killed is still there.</source>
        <translation>仍有一个无法终止的进程。</translation>
    </message>
    <message>
        <source>A job&apos;s process took longer to end than the %1 of UnkillableStepTimeout, and has gone since.</source>
        <translation>某个作业进程结束所用的时间超过了 UnkillableStepTimeout 规定的 %1，该进程现已退出。</translation>
    </message>
    <message>
        <source>No process there is blocked now.</source>
        <translation>该节点上目前没有被阻塞的进程。</translation>
    </message>
    <message>
        <source>The %1 script, %2, does not exist there.</source>
        <translation>该节点上不存在 %1 脚本 %2。</translation>
    </message>
    <message>
        <source>The %1 script, %2, is not executable there.</source>
        <translation>该节点上的 %1 脚本 %2 不可执行。</translation>
    </message>
    <message>
        <source>The %1 script, %2, ran longer there than %3 allows.</source>
        <translation>%1 脚本 %2 在该节点上的运行时间超过了 %3 的限制。</translation>
    </message>
    <message>
        <source>The %1 script, %2, ended there with a status other than 0.</source>
        <translation>%1 脚本 %2 在该节点上以非 0 状态结束。</translation>
    </message>
    <message>
        <source>The Epilog script, %1, is still running there.</source>
        <translation>Epilog 脚本 %1 仍在该节点上运行。</translation>
    </message>
    <message>
        <source>It has run for %1.</source>
        <translation>它已运行 %1。</translation>
    </message>
    <message>
        <source>Put the old ClusterName back, or point StateSaveLocation at this cluster&apos;s state. If the change is meant, remove the file clustername there.</source>
        <translation>请恢复原来的 ClusterName，或将 StateSaveLocation 指向本集群的状态。如果是有意更改，请删除其中的 clustername 文件。</translation>
    </message>
    <message>
        <source>Keep a copy of StateSaveLocation, and restore the file from a backup or its .old copy. “slurmctld -i” starts without what cannot be read, and loses those jobs.</source>
        <translation>请先保留 StateSaveLocation 的副本，再从备份或 .old 副本恢复该文件。“slurmctld -i”会跳过无法读取的内容启动，但会丢失相应的作业。</translation>
    </message>
    <message>
        <source>The host&apos;s name is in no node line of its slurm.conf.</source>
        <translation>该主机的名称不在其 slurm.conf 的任何节点配置行中。</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name, or NodeName and NodeHostname.</source>
        <translation>请更正主机名，或更正 NodeName 和 NodeHostname。</translation>
    </message>
    <message>
        <source>The host&apos;s name is not the one in SlurmctldHost.</source>
        <translation>该主机的名称与 SlurmctldHost 中的不同。</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name, or SlurmctldHost.</source>
        <translation>请更正主机名或 SlurmctldHost。</translation>
    </message>
    <message>
        <source>A partition in slurm.conf names a node that has no line of its own.</source>
        <translation>slurm.conf 中的某个分区引用了没有配置行的节点。</translation>
    </message>
    <message>
        <source>Correct the node and partition lines.</source>
        <translation>请更正节点和分区的配置行。</translation>
    </message>
    <message>
        <source>slurm.conf defines a node twice.</source>
        <translation>slurm.conf 重复定义了某个节点。</translation>
    </message>
    <message>
        <source>Keep one line for each node. It may still be in several partitions.</source>
        <translation>每个节点只保留一行。它仍可属于多个分区。</translation>
    </message>
    <message>
        <source>slurm.conf, with the files that it includes, defines no node or no partition.</source>
        <translation>slurm.conf 及其包含的文件未定义任何节点或任何分区。</translation>
    </message>
    <message>
        <source>Correct the line that the log names.</source>
        <translation>请更正日志所指的那一行。</translation>
    </message>
    <message>
        <source>A device that gres.conf names does not exist.</source>
        <translation>gres.conf 中指定的某个设备不存在。</translation>
    </message>
    <message>
        <source>Load the GPU&apos;s driver so that its device files exist, repair the GPU, or correct gres.conf and the node&apos;s line.</source>
        <translation>请加载 GPU 驱动以生成设备文件、修复 GPU，或更正 gres.conf 和节点的配置行。</translation>
    </message>
    <message>
        <source>Install the driver and a Slurm that was built with NVML, or list the devices in gres.conf.</source>
        <translation>请安装驱动以及带 NVML 支持构建的 Slurm，或在 gres.conf 中列出设备。</translation>
    </message>
    <message>
        <source>Make CgroupPlugin in cgroup.conf match the host&apos;s version of cgroups, and install that plugin.</source>
        <translation>请使 cgroup.conf 中的 CgroupPlugin 与主机的 cgroups 版本一致，并安装该插件。</translation>
    </message>
    <message>
        <source>A plugin that the configuration asks for is missing, or is of another version.</source>
        <translation>配置所需的某个插件缺失或版本不符。</translation>
    </message>
    <message>
        <source>Install the plugin that the log names, or correct the setting.</source>
        <translation>请安装日志所指的插件，或更正设置。</translation>
    </message>
    <message>
        <source>slurmdbd.conf has the wrong owner or mode.</source>
        <translation>slurmdbd.conf 的所有者或权限不正确。</translation>
    </message>
    <message>
        <source>Start the database and slurmdbd first.</source>
        <translation>请先启动数据库和 slurmdbd。</translation>
    </message>
    <message>
        <source>The account in SlurmUser does not exist there.</source>
        <translation>该主机上不存在 SlurmUser 指定的账户。</translation>
    </message>
    <message>
        <source>Create it, with the same uid as on the other hosts.</source>
        <translation>请创建该账户，uid 须与其他主机上的相同。</translation>
    </message>
    <message>
        <source>The key must belong to the munge account, with mode 400 or 600, in folders that only that account and root can write.</source>
        <translation>密钥必须属于 munge 账户，权限为 400 或 600，且所在的各级目录只有该账户和 root 可写。</translation>
    </message>
    <message>
        <source>The database refuses slurmdbd&apos;s login.</source>
        <translation>数据库拒绝 slurmdbd 登录。</translation>
    </message>
    <message>
        <source>slurmdbd cannot connect to its database.</source>
        <translation>slurmdbd 无法连接其数据库。</translation>
    </message>
    <message>
        <source>Check that the database runs, and StorageHost and StoragePort in slurmdbd.conf.</source>
        <translation>请确认数据库正在运行，并检查 slurmdbd.conf 中的 StorageHost 和 StoragePort。</translation>
    </message>
    <message>
        <source>The database is from a Slurm that is too old for this slurmdbd.</source>
        <translation>数据库来自过旧的 Slurm 版本，此 slurmdbd 不支持。</translation>
    </message>
    <message>
        <source>Upgrade through a version in between.</source>
        <translation>请通过中间版本逐步升级。</translation>
    </message>
    <message>
        <source>The accounting database fails queries: it is locked, full or damaged.</source>
        <translation>记账数据库查询失败：它被锁定、已满或已损坏。</translation>
    </message>
    <message>
        <source>Check the database&apos;s disk and log. Slurm needs innodb_lock_wait_timeout=900 and a large innodb_buffer_pool_size.</source>
        <translation>请检查数据库的磁盘和日志。Slurm 需要 innodb_lock_wait_timeout=900 以及较大的 innodb_buffer_pool_size。</translation>
    </message>
    <message>
        <source>The controller cannot hand its records to slurmdbd.</source>
        <translation>控制器无法将记录交给 slurmdbd。</translation>
    </message>
    <message>
        <source>The accounting counts more use than the cluster has, as happens with runaway jobs.</source>
        <translation>记账统计的用量超过了集群的容量，存在失控作业时会出现这种情况。</translation>
    </message>
    <message>
        <source>Look at “sacctmgr show runawayjobs”.</source>
        <translation>请查看“sacctmgr show runawayjobs”。</translation>
    </message>
    <message>
        <source>A host sends messages that are signed with another munge key.</source>
        <translation>某台主机发送的消息使用了另一个 munge 密钥签名。</translation>
    </message>
    <message>
        <source>Messages arrive with a time that is minutes off, so a host&apos;s clock is wrong, or the daemon is far behind with its work.</source>
        <translation>收到的消息时间偏差达数分钟，说明某台主机的时钟有误，或守护进程的工作严重积压。</translation>
    </message>
    <message>
        <source>Start munged.</source>
        <translation>请启动 munged。</translation>
    </message>
    <message>
        <source>A host runs a version of Slurm that is too old or too new for this daemon.</source>
        <translation>某台主机运行的 Slurm 版本对此守护进程而言过旧或过新。</translation>
    </message>
    <message>
        <source>Give SlurmUser the same name and uid on every host.</source>
        <translation>请在每台主机上为 SlurmUser 设置相同的名称和 uid。</translation>
    </message>
    <message>
        <source>Add it to /etc/hosts or DNS, or correct it in slurm.conf.</source>
        <translation>请将其添加到 /etc/hosts 或 DNS，或在 slurm.conf 中更正。</translation>
    </message>
    <message>
        <source>The controller has had more requests than it has threads.</source>
        <translation>控制器收到的请求数曾超过其线程数。</translation>
    </message>
    <message>
        <source>The daemon has run out of file descriptors.</source>
        <translation>守护进程的文件描述符已用尽。</translation>
    </message>
    <message>
        <source>Raise LimitNOFILE in its service, and restart it.</source>
        <translation>请调高其服务中的 LimitNOFILE，并将其重启。</translation>
    </message>
    <message>
        <source>Saving the controller&apos;s state is slow, which delays everything.</source>
        <translation>控制器保存状态很慢，拖慢了所有操作。</translation>
    </message>
    <message>
        <source>Move StateSaveLocation to a fast disk that nothing else keeps busy.</source>
        <translation>请将 StateSaveLocation 移到没有其他负载的高速磁盘上。</translation>
    </message>
    <message>
        <source>Power saving is off, because its programs or settings cannot be used.</source>
        <translation>节能功能已关闭，因为其程序或设置不可用。</translation>
    </message>
    <message>
        <source>Make ResumeProgram and SuspendProgram executable for SlurmUser, and restart slurmctld.</source>
        <translation>请使 SlurmUser 能执行 ResumeProgram 和 SuspendProgram，并重启 slurmctld。</translation>
    </message>
    <message>
        <source>The site&apos;s job_submit.lua has an error.</source>
        <translation>本站点的 job_submit.lua 有错误。</translation>
    </message>
    <message>
        <source>Correct the line of the script that the log names.</source>
        <translation>请更正日志所指的脚本行。</translation>
    </message>
    <message>
        <source>PrologSlurmctld or EpilogSlurmctld fails. A job whose prolog fails is requeued or cancelled.</source>
        <translation>PrologSlurmctld 或 EpilogSlurmctld 失败。prolog 失败的作业会被重新排队或取消。</translation>
    </message>
    <message>
        <source>Run the script as SlurmUser on the controller&apos;s host, and fix it.</source>
        <translation>请在控制器主机上以 SlurmUser 身份运行该脚本，并将其修复。</translation>
    </message>
    <message>
        <source>The controller cannot send mail about jobs.</source>
        <translation>控制器无法发送作业相关的邮件。</translation>
    </message>
    <message>
        <source>Check MailProg, by running it as SlurmUser.</source>
        <translation>请以 SlurmUser 身份运行 MailProg 进行检查。</translation>
    </message>
    <message>
        <source>A job&apos;s owner is unknown to a host, so the job cannot start there.</source>
        <translation>某台主机无法识别作业的所有者，因此作业无法在其上启动。</translation>
    </message>
    <message>
        <source>Check that “id USER” gives the same uid on the head node and on that host.</source>
        <translation>请确认“id USER”在头节点和该主机上给出相同的 uid。</translation>
    </message>
    <message>
        <source>A SPANK plugin fails, so jobs cannot start.</source>
        <translation>某个 SPANK 插件出错，因此作业无法启动。</translation>
    </message>
    <message>
        <source>Install the plugin that the log names, or take it out of plugstack.conf.</source>
        <translation>请安装日志所指的插件，或将其从 plugstack.conf 中移除。</translation>
    </message>
    <message>
        <source>A node did not know of a job that it should have been running, so the job was requeued or ended.</source>
        <translation>某个节点上没有本应在运行的作业，因此该作业被重新排队或终止。</translation>
    </message>
    <message>
        <source>Look at the log of that node&apos;s slurmd. If nodes start jobs slowly, raise BatchStartTimeout.</source>
        <translation>请查看该节点的 slurmd 日志。如果节点启动作业较慢，请调高 BatchStartTimeout。</translation>
    </message>
    <message>
        <source>Its key, /etc/munge/munge.key, is missing or empty.</source>
        <translation>其密钥 /etc/munge/munge.key 缺失或为空。</translation>
    </message>
    <message>
        <source>Its key has mode %1, and munged refuses a key that others may use.</source>
        <translation>其密钥的权限为 %1，而 munged 拒绝使用他人可访问的密钥。</translation>
    </message>
    <message>
        <source>Its key does not belong to the munge account.</source>
        <translation>其密钥不属于 munge 账户。</translation>
    </message>
    <message>
        <source>Anybody may write to %1, and munged refuses to start then.</source>
        <translation>任何人都可写入 %1，这种情况下 munged 会拒绝启动。</translation>
    </message>
    <message>
        <source>munge says: %1</source>
        <translation>munge 报告：%1</translation>
    </message>
    <message>
        <source>%1 is not running there.</source>
        <translation>%1 未在该主机上运行。</translation>
    </message>
    <message>
        <source>The key must be the cluster&apos;s, and belong to the munge account, with mode 400 or 600, in folders that only that account and root can write. Then start munged.</source>
        <translation>密钥必须是集群的密钥，属于 munge 账户，权限为 400 或 600，且所在的各级目录只有该账户和 root 可写。然后启动 munged。</translation>
    </message>
    <message>
        <source>munged cannot be reached there, so Slurm can neither sign nor check a message.</source>
        <translation>该主机上无法连接 munged，因此 Slurm 无法对消息签名或验证。</translation>
    </message>
    <message>
        <source>Check that munged runs, and that its socket&apos;s folder is open to all users.</source>
        <translation>请确认 munged 正在运行，且其套接字所在目录对所有用户开放。</translation>
    </message>
    <message>
        <source>The munge key there differs from the head node&apos;s.</source>
        <translation>该主机上的 munge 密钥与头节点的不同。</translation>
    </message>
    <message>
        <source>munged runs there, and rejects a credential from the head node as invalid.</source>
        <translation>munged 正在该主机上运行，但将来自头节点的凭据判为无效并拒绝。</translation>
    </message>
    <message>
        <source>munge rejects messages from a clock that is over 5 min off.</source>
        <translation>时钟偏差超过 5 分钟时，munge 会拒绝消息。</translation>
    </message>
    <message>
        <source>Correct the clock that is wrong, and check its time service.</source>
        <translation>请校正有误的时钟，并检查其时间服务。</translation>
    </message>
    <message>
        <source>slurm.conf has: %1</source>
        <translation>slurm.conf 中为：%1</translation>
    </message>
    <message>
        <source>“slurmd -C” finds: %1</source>
        <translation>“slurmd -C”检测到：%1</translation>
    </message>
    <message>
        <source>Correct NodeAddr in slurm.conf, the entry in /etc/hosts or DNS, or that host&apos;s name.</source>
        <translation>请更正 slurm.conf 中的 NodeAddr、/etc/hosts 或 DNS 中的条目，或该主机的名称。</translation>
    </message>
    <message>
        <source>slurmd is not running there, and cannot tell which node it is: the host&apos;s name is in no node line of its slurm.conf.</source>
        <translation>slurmd 未在该主机上运行，也无法确定自己是哪个节点：主机名不在其 slurm.conf 的任何节点配置行中。</translation>
    </message>
    <message>
        <source>The host calls itself %1.</source>
        <translation>该主机自称 %1。</translation>
    </message>
    <message>
        <source>Correct the host&apos;s name or its slurm.conf, and start slurmd.</source>
        <translation>请更正主机名或其 slurm.conf，并启动 slurmd。</translation>
    </message>
    <message>
        <source>slurmd there is version %1, and may not be newer than the controller, which is %2.</source>
        <translation>该节点的 slurmd 版本为 %1，但它不得高于控制器的版本 %2。</translation>
    </message>
    <message>
        <source>slurmd there is version %1, which is too old for the controller, which is %2.</source>
        <translation>该节点的 slurmd 版本为 %1，对版本为 %2 的控制器而言过旧。</translation>
    </message>
    <message>
        <source>Install the controller&apos;s version there.</source>
        <translation>请在该节点上安装与控制器相同的版本。</translation>
    </message>
    <message>
        <source>The slurm.conf there differs from the head node&apos;s, in %1.</source>
        <translation>该节点上的 slurm.conf 与头节点的不同，差异在于 %1。</translation>
    </message>
    <message>
        <source>Copy the controller&apos;s slurm.conf there, and restart slurmd.</source>
        <translation>请将控制器的 slurm.conf 复制到该节点，并重启 slurmd。</translation>
    </message>
    <message>
        <source>SlurmUser has uid %1 there, and %2 on the controller, so slurmd refuses the controller&apos;s requests.</source>
        <translation>SlurmUser 的 uid 在该节点上为 %1，在控制器上为 %2，因此 slurmd 拒绝控制器的请求。</translation>
    </message>
    <message>
        <source>Give that account uid %1 there, and restart slurmd.</source>
        <translation>请在该节点上将此账户的 uid 设为 %1，并重启 slurmd。</translation>
    </message>
    <message>
        <source>slurmd is not running either.</source>
        <translation>slurmd 也未运行。</translation>
    </message>
    <message>
        <source>slurmd answers there now, but the boot took longer than %1 allows.</source>
        <translation>该节点的 slurmd 现已应答，但开机时间超过了 %1 的限制。</translation>
    </message>
    <message>
        <source>slurmd answers there again, but with %1 a node stays down until somebody resumes it.</source>
        <translation>该节点的 slurmd 已恢复应答，但在 %1 下，节点会保持宕机状态，直到有人将其恢复。</translation>
    </message>
    <message>
        <source>The host answers ssh and slurmd runs there. No fault was found in its authentication, version, configuration or disks.</source>
        <translation>该主机响应 ssh，且 slurmd 正在运行。其认证、版本、配置和磁盘均未发现故障。</translation>
    </message>
    <message>
        <source>No Slurm command can run, because slurm.conf has an error.</source>
        <translation>slurm.conf 有错误，因此所有 Slurm 命令都无法运行。</translation>
    </message>
    <message>
        <source>No Slurm command can run, because this version of Slurm does not know the key %1 in slurm.conf.</source>
        <translation>此版本的 Slurm 无法识别 slurm.conf 中的配置项 %1，因此所有 Slurm 命令都无法运行。</translation>
    </message>
    <message>
        <source>No Slurm command can run on the head node, because %1 is a link to %2, which does not exist.</source>
        <translation>头节点上所有 Slurm 命令都无法运行，因为 %1 是指向 %2 的链接，而后者不存在。</translation>
    </message>
    <message>
        <source>No Slurm command can run on the head node, because it has no slurm.conf, and DNS names no controller to get one from.</source>
        <translation>头节点上所有 Slurm 命令都无法运行，因为它没有 slurm.conf，DNS 中也没有可供获取该文件的控制器。</translation>
    </message>
    <message>
        <source>The fault is on the head node.</source>
        <translation>故障出在头节点上。</translation>
    </message>
    <message>
        <source>ResumeProgram, %1, is missing or not executable, so no node is powered up.</source>
        <translation>ResumeProgram（%1）缺失或不可执行，因此没有节点能开机。</translation>
    </message>
    <message>
        <source>That line is in %1.</source>
        <translation>该行位于 %1。</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>未及时应答</translation>
    </message>
    <message>
        <source>The controller keeps the records meanwhile, up to a limit.</source>
        <translation>在此期间控制器会暂存记录，但数量有上限。</translation>
    </message>
    <message>
        <source>The accounting does not know this cluster (%1), so it records none of its jobs.</source>
        <translation>记账系统中没有此集群（%1），因此不会记录其任何作业。</translation>
    </message>
    <message>
        <source>no cluster</source>
        <translation>没有集群</translation>
    </message>
    <message>
        <source>Add the cluster with “sacctmgr add cluster”, and restart slurmctld.</source>
        <translation>请用“sacctmgr add cluster”添加集群，并重启 slurmctld。</translation>
    </message>
    <message>
        <source>The accounting is set up, but does not answer.</source>
        <translation>记账已配置，但没有应答。</translation>
    </message>
    <message>
        <source>sacctmgr says: %1</source>
        <translation>sacctmgr 报告：%1</translation>
    </message>
    <message>
        <source>Check that slurmdbd runs on the host and port in %1 and %2.</source>
        <translation>请确认 slurmdbd 运行在 %1 和 %2 指定的主机和端口上。</translation>
    </message>
    <message>
        <source>slurmdbd answers, but does not keep up with the controller, or refuses its records.</source>
        <translation>slurmdbd 有应答，但跟不上控制器，或拒绝其记录。</translation>
    </message>
    <message>
        <source>Look for slow or failed queries in slurmdbd&apos;s log.</source>
        <translation>请在 slurmdbd 的日志中查找缓慢或失败的查询。</translation>
    </message>
    <message numerus="yes">
        <source>The accounting shows %Ln job(s) as still running or waiting, which the controller no longer has: %1.</source>
        <translation>
            <numerusform>记账数据显示有 %Ln 个作业仍在运行或等待，但控制器中已没有它们：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>These runaway records go on adding to their owners&apos; usage in reports, and keep their users from being deleted.</source>
        <translation>这些失控记录会在报告中持续增加其所有者的用量，并导致相应用户无法删除。</translation>
    </message>
    <message>
        <source>“sacctmgr show runawayjobs” offers to end them. That cannot be undone, and makes slurmdbd compute usage again.</source>
        <translation>“sacctmgr show runawayjobs”会询问是否结束它们。此操作无法撤销，并会使 slurmdbd 重新计算用量。</translation>
    </message>
    <message>
        <source>The accounting is set up, but does not work</source>
        <translation>记账已配置，但无法工作</translation>
    </message>
    <message>
        <source>Accounting records pile up in the controller</source>
        <translation>记账记录在控制器中积压</translation>
    </message>
    <message>
        <source>The accounting has unfinished jobs that the controller has forgotten</source>
        <translation>记账数据中有控制器已不再记录的未结束作业</translation>
    </message>
    <message>
        <source>The controller is overloaded: %1 of its threads are busy.</source>
        <translation>控制器过载：有 %1 个线程正忙。</translation>
    </message>
    <message>
        <source>%1 threads are busy, %L2 messages to nodes wait, and a scheduling cycle takes %L3 ms on average.</source>
        <translation>%1 个线程正忙，%L2 条发往节点的消息在等待，调度周期平均耗时 %L3 毫秒。</translation>
    </message>
    <message>
        <source>%1: %2 a second</source>
        <translation>%1：每秒 %2 次</translation>
    </message>
    <message>
        <source>%1 sends the controller %2 requests a second, of %3 from all users.</source>
        <translation>%1 每秒向控制器发送 %2 个请求，而所有用户合计为 %3 个。</translation>
    </message>
    <message>
        <source>Ask %1 to pause between calls of squeue, sinfo or sbatch in loops. From Slurm 23.02, rl_enable in SlurmctldParameters limits each user&apos;s rate.</source>
        <translation>请让 %1 在循环调用 squeue、sinfo 或 sbatch 时加入间隔。从 Slurm 23.02 起，SlurmctldParameters 中的 rl_enable 可限制每个用户的请求速率。</translation>
    </message>
    <message>
        <source>Backfill looks at only %L1 of %L2 waiting jobs, while %3 are idle.</source>
        <translation>回填只考虑了 %L2 个等待作业中的 %L1 个，同时却有 %3 空闲。</translation>
    </message>
    <message>
        <source>It stops at bf_max_job_test=%1, so later jobs cannot fill a gap.</source>
        <translation>它在达到 bf_max_job_test=%1 时停止，因此靠后的作业无法填补空隙。</translation>
    </message>
    <message>
        <source>Raise bf_max_job_test in SchedulerParameters, or set bf_max_job_user so that one user&apos;s jobs cannot use it up.</source>
        <translation>请调高 SchedulerParameters 中的 bf_max_job_test，或设置 bf_max_job_user，以免单个用户的作业将其用尽。</translation>
    </message>
    <message>
        <source>Raise MaxJobCount, which needs a restart of slurmctld, or limit each user&apos;s jobs with MaxSubmitJobs.</source>
        <translation>请调高 MaxJobCount（需要重启 slurmctld），或用 MaxSubmitJobs 限制每个用户的作业数。</translation>
    </message>
    <message>
        <source>The controller is overloaded, or one user floods it with requests</source>
        <translation>控制器过载，或某个用户向其发送了过多请求</translation>
    </message>
    <message>
        <source>Backfill does not reach most waiting jobs, while cores are idle</source>
        <translation>有核空闲，但回填未顾及大多数等待的作业</translation>
    </message>
    <message>
        <source>The controller&apos;s table of jobs is full, or nearly</source>
        <translation>控制器的作业表已满或将满</translation>
    </message>
    <message>
        <source>The file has nodes that the controller lacks: %1.</source>
        <translation>文件中有控制器没有的节点：%1。</translation>
    </message>
    <message>
        <source>The file has partitions that the controller lacks: %1.</source>
        <translation>文件中有控制器没有的分区：%1。</translation>
    </message>
    <message>
        <source>The file&apos;s checksum differs from that of the file that the controller read.</source>
        <translation>该文件的校验和与控制器读取的文件不同。</translation>
    </message>
    <message>
        <source>If the edit is meant, copy the file to every host and run “scontrol reconfigure”. New nodes, plugins and ports need a restart of slurmctld and every slurmd. Otherwise take the edit back, or the next restart will apply it.</source>
        <translation>如果是有意修改，请将文件复制到每台主机并运行“scontrol reconfigure”。新的节点、插件和端口需要重启 slurmctld 和所有 slurmd。否则请撤回修改，不然下次重启时它就会生效。</translation>
    </message>
    <message>
        <source>The slurm.conf on %1 differs from the controller&apos;s.</source>
        <translation>%1 上的 slurm.conf 与控制器的不同。</translation>
    </message>
    <message>
        <source>Copy the controller&apos;s slurm.conf and the files that it includes there, and run “scontrol reconfigure”.</source>
        <translation>请将控制器的 slurm.conf 及其包含的文件复制过去，并运行“scontrol reconfigure”。</translation>
    </message>
    <message>
        <source>slurm.conf differs from what the controller runs with</source>
        <translation>slurm.conf 与控制器运行所用的配置不同</translation>
    </message>
    <message>
        <source>slurm.conf gives 1 CPU to each of %1, so each runs one task at a time. slurmd finds %2 on %3.</source>
        <translation>slurm.conf 只为 %1 各配置了 1 个 CPU，因此每个节点一次只运行一个任务。slurmd 在 %3 上检测到 %2 个。</translation>
    </message>
    <message>
        <source>Put what “slurmd -C” prints there into the nodes&apos; line, with a little less memory, and restart slurmctld and slurmd.</source>
        <translation>请将“slurmd -C”在节点上的输出写入节点配置行（内存略微调低），并重启 slurmctld 和 slurmd。</translation>
    </message>
    <message>
        <source>Limits are set on accounts, users or QOS, but none is enforced, because %1 lacks “limits”.</source>
        <translation>已对账户、用户或 QOS 设置限制，但均未生效，因为 %1 中缺少“limits”。</translation>
    </message>
    <message>
        <source>Among them: %1</source>
        <translation>其中包括：%1</translation>
    </message>
    <message>
        <source>Add limits and qos to AccountingStorageEnforce, and restart slurmctld. From then on a user who is in no account cannot submit.</source>
        <translation>请在 AccountingStorageEnforce 中加入 limits 和 qos，并重启 slurmctld。此后，不属于任何账户的用户将无法提交作业。</translation>
    </message>
    <message>
        <source>Job %1 is first in the queue, but later jobs keep passing it, because backfill plans only %2 ahead.</source>
        <translation>作业 %1 排在队首，却不断被后面的作业超过，因为回填只向前规划 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of lower priority, with a longer time limit than that, started while it waited.</source>
        <translation>
            <numerusform>在它等待期间，有 %Ln 个优先级更低、时限长于该时长的作业已启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>A node&apos;s line leaves out its CPUs or its memory</source>
        <translation>节点的配置行缺少 CPU 或内存</translation>
    </message>
    <message>
        <source>Limits are set in the accounting, but not enforced</source>
        <translation>记账中设置了限制，但未生效</translation>
    </message>
    <message>
        <source>A large job starves because backfill does not plan far enough</source>
        <translation>回填规划得不够远，导致大作业一直无法运行</translation>
    </message>
    <message>
        <source>The user with uid %1 has no association with the account %2 and the partition %3, and %4 requires one.</source>
        <translation>uid 为 %1 的用户与账户（%2）和分区 %3 没有关联，而 %4 要求有关联。</translation>
    </message>
    <message>
        <source>The user can name another account or partition, or an administrator can add the association with sacctmgr.</source>
        <translation>用户可以指定其他账户或分区，或由管理员用 sacctmgr 添加关联。</translation>
    </message>
    <message>
        <source>If the user is in sacctmgr already, restart slurmctld. Otherwise add them with “sacctmgr add user”.</source>
        <translation>如果该用户已在 sacctmgr 中，请重启 slurmctld。否则请用“sacctmgr add user”添加。</translation>
    </message>
    <message>
        <source>The user with uid %1 is in no account, and %2 requires one.</source>
        <translation>uid 为 %1 的用户不属于任何账户，而 %2 要求有账户。</translation>
    </message>
    <message>
        <source>Add the user with “sacctmgr add user NAME account=ACCOUNT”.</source>
        <translation>请用“sacctmgr add user NAME account=ACCOUNT”添加该用户。</translation>
    </message>
    <message>
        <source>No node has RealMemory in slurm.conf, so no request for memory can be met.</source>
        <translation>slurm.conf 中没有节点设置了 RealMemory，因此无法满足任何内存请求。</translation>
    </message>
    <message>
        <source>Add RealMemory to the nodes&apos; lines.</source>
        <translation>请在节点配置行中添加 RealMemory。</translation>
    </message>
    <message>
        <source>The most that slurm.conf gives a node is %1, %L2 MiB of memory and %3.</source>
        <translation>slurm.conf 中单个节点最多有 %1、%L2 MiB 内存和 %3。</translation>
    </message>
    <message>
        <source>The jobs must ask for less, unless the nodes have more than their lines say.</source>
        <translation>这些作业必须减少请求，除非节点的实际资源多于其配置行所写。</translation>
    </message>
    <message>
        <source>No partition is the default, so every job must name one.</source>
        <translation>没有默认分区，因此每个作业都必须指定分区。</translation>
    </message>
    <message>
        <source>Give one partition Default=YES in slurm.conf.</source>
        <translation>请在 slurm.conf 中为一个分区设置 Default=YES。</translation>
    </message>
    <message>
        <source>slurm.conf has no GresTypes, so no GPU or other device can be asked for.</source>
        <translation>slurm.conf 中没有 GresTypes，因此无法请求 GPU 或其他设备。</translation>
    </message>
    <message>
        <source>Add GresTypes=gpu, and Gres= to the nodes&apos; lines. Then restart the daemons.</source>
        <translation>请添加 GresTypes=gpu，并在节点配置行中添加 Gres=。然后重启守护进程。</translation>
    </message>
    <message>
        <source>The jobs named a resource or type that no node&apos;s line has. slurm.conf has %1.</source>
        <translation>这些作业指定了任何节点配置行中都没有的资源或类型。slurm.conf 中有 %1。</translation>
    </message>
    <message>
        <source>An array&apos;s highest index must be below %1.</source>
        <translation>作业数组的最大索引必须小于 %1。</translation>
    </message>
    <message>
        <source>The owner can use lower indexes, or an administrator can raise MaxArraySize.</source>
        <translation>所有者可以使用更小的索引，或由管理员调高 MaxArraySize。</translation>
    </message>
    <message>
        <source>The jobs named a QOS that does not exist, or that their association or partition does not allow.</source>
        <translation>这些作业指定的 QOS 不存在，或不被其关联或分区允许。</translation>
    </message>
    <message>
        <source>The partition&apos;s AllowGroups shuts the user out. The controller learns of new members only every %1.</source>
        <translation>分区的 AllowGroups 将该用户排除在外。控制器每隔 %1 才会获知新成员。</translation>
    </message>
    <message>
        <source>Check “id USER” on the controller&apos;s host. “scontrol reconfigure” makes it read the groups now.</source>
        <translation>请在控制器主机上检查“id USER”。“scontrol reconfigure”可使其立即读取用户组。</translation>
    </message>
    <message>
        <source>Its message to the user, or job_submit.lua beside slurm.conf, says which rule the job broke.</source>
        <translation>它给用户的消息，或 slurm.conf 旁的 job_submit.lua，会说明作业违反了哪条规则。</translation>
    </message>
    <message>
        <source>The controller has lately refused submissions</source>
        <translation>控制器最近拒绝过作业提交</translation>
    </message>
    <message>
        <source>It was started with %1, so its output went to the terminal.</source>
        <translation>它是用 %1 启动的，因此输出发送到了终端。</translation>
    </message>
    <message>
        <source>Its last reason for waiting was %1.</source>
        <translation>它最后的等待原因是 %1。</translation>
    </message>
    <message>
        <source>It could not finish before the deadline that it set with --deadline.</source>
        <translation>它无法在用 --deadline 设定的截止时间之前完成。</translation>
    </message>
    <message>
        <source>The node that failed is %1.</source>
        <translation>发生故障的节点是 %1。</translation>
    </message>
    <message>
        <source>Step %1 on %2 ended as %3, ExitCode=%4.</source>
        <translation>%2 上的作业步 %1 以 %3 结束，ExitCode=%4。</translation>
    </message>
    <message>
        <source>%1-minutes</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>user %1 in account %2</source>
        <translation>账户 %2 中的用户 %1</translation>
    </message>
    <message>
        <source>account “%1”</source>
        <translation>账户“%1”</translation>
    </message>
    <message>
        <source>QOS “%1”</source>
        <translation>QOS“%1”</translation>
    </message>
    <message>
        <source>Slurm holds job %1 back for a limit: %2.</source>
        <translation>Slurm 因某项限制暂不运行作业 %1：%2。</translation>
    </message>
    <message>
        <source>No such limit is shown to this account, or it has just been lifted. “sacctmgr show qos” and “sacctmgr show assoc” list the limits.</source>
        <translation>此账户看不到这样的限制，或该限制刚被解除。“sacctmgr show qos”和“sacctmgr show assoc”可列出各项限制。</translation>
    </message>
    <message>
        <source>Job %1 has reached a limit that the cluster sets on your jobs. If it still waits when your running jobs have ended, please ask an administrator.</source>
        <translation>作业 %1 已达到集群对您的作业设置的限制。如果您运行中的作业结束后它仍在等待，请联系管理员。</translation>
    </message>
    <message>
        <source>Slurm hands out memory (SelectTypeParameters=%1), and has no default amount (DefMemPerNode=UNLIMITED).</source>
        <translation>Slurm 会分配内存（SelectTypeParameters=%1），但没有默认分配量（DefMemPerNode=UNLIMITED）。</translation>
    </message>
    <message>
        <source>Give the nodes their true RealMemory in slurm.conf, and set DefMemPerCPU.</source>
        <translation>请在 slurm.conf 中为节点填写真实的 RealMemory，并设置 DefMemPerCPU。</translation>
    </message>
    <message>
        <source>Partition %1 has MaxCPUsPerNode=%2.</source>
        <translation>分区 %1 设有 MaxCPUsPerNode=%2。</translation>
    </message>
    <message>
        <source>%1 keeps memory for the system, with MemSpecLimit=%2.</source>
        <translation>%1 通过 MemSpecLimit=%2 为系统保留内存。</translation>
    </message>
    <message>
        <source>Partition %1 has PreemptMode=OFF.</source>
        <translation>分区 %1 设有 PreemptMode=OFF。</translation>
    </message>
    <message>
        <source>To keep room for others, limit each user: “sacctmgr modify qos %1 set MaxTRESPerUser=cpu=%2” allows a third of the partition. Running jobs are not affected. A lower MaxTime than %3 would free nodes sooner too.</source>
        <translation>若要给其他人留出资源，请限制每个用户：“sacctmgr modify qos %1 set MaxTRESPerUser=cpu=%2”允许使用分区的三分之一。运行中的作业不受影响。将 MaxTime 调到低于 %3 也能更早腾出节点。</translation>
    </message>
    <message>
        <source>the array&apos;s own limit</source>
        <translation>作业数组自身的限制</translation>
    </message>
    <message>
        <source>%1 of job %2</source>
        <translation>作业 %2 的 %1</translation>
    </message>
    <message>
        <source>Reservations keep %1 for their own jobs.</source>
        <translation>预留为其自己的作业保留了 %1 个。</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because the cluster does not accept the account that it is to be charged to. You can move it to another of your accounts, or ask an administrator.</source>
        <translation>作业 %1 无法启动，因为集群不接受其计费账户。您可以将它转到您的其他账户，或联系管理员。</translation>
    </message>
    <message>
        <source>Job %1 has no account, and Slurm finds none for %2.</source>
        <translation>作业 %1 没有账户，Slurm 也找不到 %2 的账户。</translation>
    </message>
    <message>
        <source>Job %1 is charged to account %2, and Slurm does not have %3 in that account.</source>
        <translation>作业 %1 计费到账户 %2，但在 Slurm 中 %3 不属于该账户。</translation>
    </message>
    <message>
        <source>An administrator can add the user to the account with “sacctmgr add user”, or the owner can move the job to another account.</source>
        <translation>管理员可用“sacctmgr add user”将用户加入该账户，或由所有者将作业转到其他账户。</translation>
    </message>
    <message>
        <source>Job %1 asks for QOS %2, which %3 may not use in account %4.</source>
        <translation>作业 %1 请求 QOS %2，但 %3 无权在账户 %4 中使用它。</translation>
    </message>
    <message>
        <source>Job %1 asks for a QOS that no longer exists.</source>
        <translation>作业 %1 请求的 QOS 已不存在。</translation>
    </message>
    <message>
        <source>An administrator can allow the QOS with “sacctmgr modify user”, or the owner can give the job another QOS.</source>
        <translation>管理员可用“sacctmgr modify user”允许使用该 QOS，或由所有者为作业改用其他 QOS。</translation>
    </message>
    <message>
        <source>The owner can give the job another QOS.</source>
        <translation>所有者可以为作业改用其他 QOS。</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because it asks for a QOS that you cannot use. You can give it another QOS, or ask an administrator.</source>
        <translation>作业 %1 无法启动，因为它请求了您不能使用的 QOS。您可以改用其他 QOS，或联系管理员。</translation>
    </message>
    <message>
        <source>the MaxWall of QOS %1</source>
        <translation>QOS %1 的 MaxWall</translation>
    </message>
    <message>
        <source>the MaxWall of %1 in account %2</source>
        <translation>账户 %2 中 %1 的 MaxWall</translation>
    </message>
    <message>
        <source>It timed out before its own limit of %1. Slurm does that when a reservation ends, or an account has used up its minutes.</source>
        <translation>它在达到自身的时限 %1 之前就超时了。预留结束或账户的分钟数用尽时，Slurm 会这样处理。</translation>
    </message>
    <message>
        <source>the MaxTime of partition %1</source>
        <translation>分区 %1 的 MaxTime</translation>
    </message>
    <message>
        <source>the DefaultTime of partition %1</source>
        <translation>分区 %1 的 DefaultTime</translation>
    </message>
    <message>
        <source>the %1=%2 of partition %3</source>
        <translation>分区 %3 的 %1=%2</translation>
    </message>
    <message>
        <source>the %1=%2 of slurm.conf</source>
        <translation>slurm.conf 的 %1=%2</translation>
    </message>
    <message>
        <source>The jobs&apos; steps could not be read. %1</source>
        <translation>无法读取这些作业的作业步。%1</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting, so Slurm forgets a job some minutes after its end.</source>
        <translation>该集群没有记账，因此作业结束几分钟后 Slurm 就不再保留其记录。</translation>
    </message>
    <message>
        <source>the user with id %1</source>
        <translation>ID 为 %1 的用户</translation>
    </message>
    <message>
        <source>At %1, %2 set %3 to %4, with the reason: %5</source>
        <translation>%1，%2 将 %3 设为 %4，原因：%5</translation>
    </message>
    <message numerus="yes">
        <source>%Ln srun command(s) in it wait to start, because step %1 holds the CPUs, memory or GPUs that they need. If they were started from within that step, they wait for ever: they need --overlap. Steps that should run side by side need --exact, and a share of the memory each.</source>
        <translation>
            <numerusform>其中有 %Ln 条 srun 命令在等待启动，因为作业步 %1 占用了它们所需的 CPU、内存或 GPU。如果它们是从该作业步内部启动的，就会永远等待：此时需要 --overlap。要并行运行的作业步需要 --exact，并各自分得一部分内存。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its owner or an administrator sent it SIGSTOP. “scancel --signal=CONT %1” lets it continue.</source>
        <translation>所有者或管理员向其发送了 SIGSTOP。“scancel --signal=CONT %1”可使其继续运行。</translation>
    </message>
    <message>
        <source>An administrator suspended it. “scontrol resume %1” lets it continue.</source>
        <translation>管理员将其挂起。“scontrol resume %1”可使其继续运行。</translation>
    </message>
    <message>
        <source>Slurm suspended it, by preemption or gang scheduling, so that another job can use its nodes.</source>
        <translation>Slurm 因抢占或成组调度将其挂起，以便另一个作业使用其节点。</translation>
    </message>
    <message>
        <source>Slurm&apos;s commands cannot talk to the controller: %1</source>
        <translation>Slurm 命令无法与控制器通信：%1</translation>
    </message>
    <message>
        <source>Check slurm.conf and munged on the head node.</source>
        <translation>请检查头节点上的 slurm.conf 和 munged。</translation>
    </message>
    <message>
        <source>As a last resort, “scontrol update NodeName=%1 State=DOWN Reason=stuck” makes Slurm give the job up. That ends all other jobs there too, and leaves the job&apos;s processes behind, so reboot before you resume.</source>
        <translation>万不得已时，可用“scontrol update NodeName=%1 State=DOWN Reason=stuck”让 Slurm 放弃该作业。这也会终止节点上的所有其他作业，并留下该作业的进程，因此请先重启节点再将其恢复。</translation>
    </message>
    <message>
        <source>Usage fades or is reset by PriorityDecayHalfLife=%1 and PriorityUsageResetPeriod=%2.</source>
        <translation>用量按 PriorityDecayHalfLife=%1 和 PriorityUsageResetPeriod=%2 衰减或重置。</translation>
    </message>
    <message>
        <source>Say why a job waits, is stuck or ended</source>
        <translation>说明作业为何等待、卡住或结束</translation>
    </message>
    <message>
        <source>Give either --node or --job.</source>
        <translation>请指定 --node 或 --job 中的一个。</translation>
    </message>
    <message>
        <source>Show what the daemons have logged about a node or a job</source>
        <translation>显示守护进程关于某个节点或作业的日志</translation>
    </message>
    <message>
        <source>Job %1 needs %2 of group %3 at once, and the group&apos;s maximum is %4.</source>
        <translation>作业 %1 同时需要伸缩组 %3 的 %2，而该组的最大规模为 %4。</translation>
    </message>
    <message>
        <source>Raise the maximum to %1, or have the owner ask for fewer nodes.</source>
        <translation>请将最大规模调高到 %1，或让所有者请求更少的节点。</translation>
    </message>
    <message>
        <source>The cluster may not grow to the size that job %1 needs. You can ask for fewer nodes, or ask an administrator.</source>
        <translation>集群不允许扩容到作业 %1 所需的规模。您可以请求更少的节点，或联系管理员。</translation>
    </message>
    <message>
        <source>Group %1 takes %2 to grow to the %3 that job %4 needs at once.</source>
        <translation>伸缩组 %1 需要 %2 才能扩容到作业 %4 同时所需的 %3。</translation>
    </message>
    <message>
        <source>Its policy %1 adds %2 every %3.</source>
        <translation>其策略 %1 每 %3 增加 %2。</translation>
    </message>
    <message>
        <source>Give the group that capacity in one step, with “autoscale set --desired %1”. For the future, let the policy add more nodes at a time.</source>
        <translation>请用“autoscale set --desired %1”将伸缩组一次扩到该容量。今后可让策略每次增加更多节点。</translation>
    </message>
    <message>
        <source>The cluster adds nodes too slowly for job %1. An administrator can add them all at once.</source>
        <translation>对作业 %1 而言，集群增加节点的速度太慢。管理员可以一次全部添加。</translation>
    </message>
    <message>
        <source>An idle node is retired within %1, so the group stays at about %2.</source>
        <translation>空闲节点会在 %1 内被回收，因此伸缩组的规模停留在约 %2。</translation>
    </message>
    <message>
        <source>The job asked for that limit.</source>
        <translation>该限制是作业自己请求的。</translation>
    </message>
    <message>
        <source>Ask for more time with %1: up to %2 are allowed.</source>
        <translation>请用 %1 请求更多时间：最多允许 %2。</translation>
    </message>
    <message>
        <source>Ask for more time with %1.</source>
        <translation>请用 %1 请求更多时间。</translation>
    </message>
    <message>
        <source>Job %1 was ended at its time limit.</source>
        <translation>作业 %1 因达到时限而被终止。</translation>
    </message>
    <message>
        <source>Ask for more time.</source>
        <translation>请申请更多时间。</translation>
    </message>
    <message>
        <source>Job %1 was ended at its time limit of %2.</source>
        <translation>作业 %1 因达到 %2 的时限而被终止。</translation>
    </message>
    <message>
        <source>Job %1 ran out of memory.</source>
        <translation>作业 %1 内存不足。</translation>
    </message>
    <message>
        <source>Ask for more memory.</source>
        <translation>请申请更多内存。</translation>
    </message>
    <message>
        <source>Job %1 ran out of memory: it had %2 on a node.</source>
        <translation>作业 %1 内存不足：它在一个节点上有 %2。</translation>
    </message>
    <message>
        <source>Ask for more memory with %1.</source>
        <translation>请用 %1 请求更多内存。</translation>
    </message>
    <message>
        <source>Memory is measured at intervals, so the recorded peak can miss the last rise.</source>
        <translation>内存是定期测量的，因此记录的峰值可能漏掉最后一次增长。</translation>
    </message>
    <message>
        <source>Job %1 could not be started.</source>
        <translation>作业 %1 无法启动。</translation>
    </message>
    <message>
        <source>Job %1 could not be started on %2.</source>
        <translation>作业 %1 无法在 %2 上启动。</translation>
    </message>
    <message>
        <source>Send the output to a folder that exists on the nodes, and that the job&apos;s owner may write to.</source>
        <translation>请将输出写到节点上存在且作业所有者有权写入的目录。</translation>
    </message>
    <message>
        <source>Submit it again with its output in a folder that exists on the nodes, and that you may write to.</source>
        <translation>请重新提交，并将输出写到节点上存在且您有权写入的目录。</translation>
    </message>
    <message>
        <source>The log of the node&apos;s daemon has the details. Often, the job&apos;s working folder or output folder is missing on the node.</source>
        <translation>详情见节点守护进程的日志。常见原因是节点上缺少作业的工作目录或输出目录。</translation>
    </message>
    <message>
        <source>Job %1 failed.</source>
        <translation>作业 %1 失败。</translation>
    </message>
    <message>
        <source>Job %1 was ended by %2.</source>
        <translation>作业 %1 被 %2 终止。</translation>
    </message>
    <message>
        <source>Job %1 failed with exit status %2.</source>
        <translation>作业 %1 失败，退出状态为 %2。</translation>
    </message>
    <message>
        <source>That was shortly before its time limit of %1, when a job can ask to be sent a signal.</source>
        <translation>这发生在其 %1 的时限即将到达之前，作业可以请求在此时接收信号。</translation>
    </message>
    <message>
        <source>The scheduler records no limit or fault that ended it. The job&apos;s own output is the place to look.</source>
        <translation>调度器未记录导致其结束的限制或故障。请查看作业自身的输出。</translation>
    </message>
    <message>
        <source>Its output says: %1</source>
        <translation>其输出显示：%1</translation>
    </message>
    <message>
        <source>Job %1 was cancelled or killed. The record does not say by whom.</source>
        <translation>作业 %1 被取消或终止。记录中未说明是谁操作的。</translation>
    </message>
    <message>
        <source>Job %1 was cancelled by its owner, %2.</source>
        <translation>作业 %1 被其所有者 %2 取消。</translation>
    </message>
    <message>
        <source>Job %1 was cancelled from your own account, by you or by a program that runs under it. An interactive job is also cancelled when its terminal closes.</source>
        <translation>作业 %1 是从您自己的账户取消的，操作者是您或以该账户运行的程序。交互式作业在终端关闭时也会被取消。</translation>
    </message>
    <message>
        <source>Job %1 was cancelled by %2.</source>
        <translation>作业 %1 被 %2 取消。</translation>
    </message>
    <message>
        <source>Ask %1 for the reason. A script that runs under that account may have done it.</source>
        <translation>请向 %1 询问原因。也可能是以该账户运行的脚本所为。</translation>
    </message>
    <message>
        <source>An administrator can find the limit in the scheduler&apos;s log.</source>
        <translation>管理员可以在调度器日志中查到该限制。</translation>
    </message>
    <message>
        <source>Job %1 ended because a node failed or was set down. It ran on %2.</source>
        <translation>作业 %1 因节点故障或被设为宕机而结束。它运行在 %2 上。</translation>
    </message>
    <message>
        <source>Check the node. The job can be submitted again as it is.</source>
        <translation>请检查该节点。作业可以原样重新提交。</translation>
    </message>
    <message>
        <source>Job %1 ended because a node went out of service. You can submit it again as it is.</source>
        <translation>作业 %1 因节点停止服务而结束。您可以原样重新提交。</translation>
    </message>
    <message>
        <source>Job %1 was preempted: it had to make room for a job of higher priority.</source>
        <translation>作业 %1 被抢占：它必须为优先级更高的作业让出资源。</translation>
    </message>
    <message>
        <source>Submit it again. Let it save its work as it goes, or use a queue whose jobs are not preempted.</source>
        <translation>请重新提交。可让它在运行中随时保存进度，或使用作业不会被抢占的队列。</translation>
    </message>
    <message>
        <source>Job %1 was stopped and put back in the queue.</source>
        <translation>作业 %1 被停止并重新排队。</translation>
    </message>
    <message>
        <source>Job %1 completed without an error, as far as the scheduler knows.</source>
        <translation>据调度器所知，作业 %1 已完成，没有错误。</translation>
    </message>
    <message>
        <source>Job %1 has ended, and there is no record of how.</source>
        <translation>作业 %1 已结束，但没有关于如何结束的记录。</translation>
    </message>
    <message>
        <source>Its highest recorded use of memory was %1.</source>
        <translation>记录到的最高内存用量为 %1。</translation>
    </message>
    <message>
        <source>Its highest recorded use of memory was %1, of the %2 that it had.</source>
        <translation>记录到的最高内存用量为 %1，分配给它的为 %2。</translation>
    </message>
    <message>
        <source>The scheduler recorded: %1</source>
        <translation>调度器的记录：%1</translation>
    </message>
    <message>
        <source>Its output has a known message: %1</source>
        <translation>其输出中有一条已知消息：%1</translation>
    </message>
    <message>
        <source>The job reached its time limit</source>
        <translation>作业达到了时限</translation>
    </message>
    <message>
        <source>The job ran out of memory</source>
        <translation>作业内存不足</translation>
    </message>
    <message>
        <source>The job reached another limit</source>
        <translation>作业达到了其他限制</translation>
    </message>
    <message>
        <source>The job could not be started</source>
        <translation>作业无法启动</translation>
    </message>
    <message>
        <source>The job was preempted</source>
        <translation>作业被抢占</translation>
    </message>
    <message>
        <source>The job was put back in the queue</source>
        <translation>作业被重新排队</translation>
    </message>
    <message>
        <source>The job was cancelled</source>
        <translation>作业被取消</translation>
    </message>
    <message>
        <source>The job completed</source>
        <translation>作业已完成</translation>
    </message>
    <message>
        <source>There is no record of how the job ended</source>
        <translation>没有关于作业如何结束的记录</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>信号 %1</translation>
    </message>
    <message>
        <source>The command “timeout” gives that status when it ends a program.</source>
        <translation>“timeout”命令终止程序时会返回该状态。</translation>
    </message>
    <message>
        <source>A shell gives that status when a command is not executable.</source>
        <translation>命令不可执行时，shell 会返回该状态。</translation>
    </message>
    <message>
        <source>A shell gives that status when a command or one of its libraries is not found.</source>
        <translation>找不到命令或其所需的库时，shell 会返回该状态。</translation>
    </message>
    <message>
        <source>That is an illegal instruction, as when a program was built for a newer processor.</source>
        <translation>这表示非法指令，例如程序是为更新的处理器构建的。</translation>
    </message>
    <message>
        <source>A program aborts with that signal when one of its own checks fails.</source>
        <translation>程序自身的检查失败时，会以该信号中止。</translation>
    </message>
    <message>
        <source>That is a bus error, as when a mapped file changes or shared memory is full.</source>
        <translation>这表示总线错误，例如映射的文件发生变化或共享内存已满。</translation>
    </message>
    <message>
        <source>That is an arithmetic error, such as a division by zero.</source>
        <translation>这表示算术错误，例如除以零。</translation>
    </message>
    <message>
        <source>A person or a script can send that signal, and Linux does when memory runs out.</source>
        <translation>用户或脚本可以发送该信号，内存耗尽时 Linux 也会发送。</translation>
    </message>
    <message>
        <source>That is a segmentation fault: the program used memory that is not its own.</source>
        <translation>这表示段错误：程序访问了不属于自己的内存。</translation>
    </message>
    <message>
        <source>The program wrote to a pipe or a connection that had been closed.</source>
        <translation>程序向已关闭的管道或连接写入了数据。</translation>
    </message>
    <message>
        <source>A person or another program asked it to end.</source>
        <translation>有人或其他程序要求它结束。</translation>
    </message>
    <message>
        <source>That signal is sent at a soft limit on CPU time or memory.</source>
        <translation>达到 CPU 时间或内存的软限制时会发送该信号。</translation>
    </message>
    <message>
        <source>That signal is sent at the limit on the size of a file.</source>
        <translation>达到文件大小限制时会发送该信号。</translation>
    </message>
    <message>
        <source>The output %1 is on a disk of %2, which the head node does not share.</source>
        <translation>输出 %1 位于 %2 的磁盘上，头节点未共享该磁盘。</translation>
    </message>
    <message>
        <source>This account may not read the output %1. Ask %2 for it, or connect as root.</source>
        <translation>此账户无权读取输出 %1。请向 %2 索取，或以 root 身份连接。</translation>
    </message>
    <message>
        <source>The output went to %1, which is not a file.</source>
        <translation>输出写到了 %1，它不是文件。</translation>
    </message>
    <message>
        <source>The output %1 does not exist, although its folder does. It may have been moved or deleted.</source>
        <translation>输出 %1 不存在，但其目录存在。它可能已被移动或删除。</translation>
    </message>
    <message>
        <source>The output %1 could not be read.</source>
        <translation>无法读取输出 %1。</translation>
    </message>
    <message>
        <source>the head node</source>
        <translation>头节点</translation>
    </message>
    <message>
        <source>%1 may not write the output file %2.</source>
        <translation>%1 无权写入输出文件 %2。</translation>
    </message>
    <message>
        <source>On %1, %2 may not write to the output folder %3.</source>
        <translation>在 %1 上，%2 无权写入输出目录 %3。</translation>
    </message>
    <message>
        <source>The output folder %1 exists on the head node, but is missing on %2.</source>
        <translation>输出目录 %1 在头节点上存在，但在 %2 上不存在。</translation>
    </message>
    <message>
        <source>The output folder %1 does not exist on %2.</source>
        <translation>%2 上不存在输出目录 %1。</translation>
    </message>
    <message>
        <source>The scheduler has no record of where the output went, and it is not in the usual place, %1.</source>
        <translation>调度器没有记录输出的位置，通常的位置 %1 也没有该输出。</translation>
    </message>
    <message>
        <source>The output was not looked for on %1, which the head node&apos;s ssh does not reach.</source>
        <translation>未在 %1 上查找输出，因为头节点无法通过 ssh 访问它。</translation>
    </message>
    <message>
        <source>The last error in its output is “%1”.</source>
        <translation>其输出中的最后一条错误是“%1”。</translation>
    </message>
    <message>
        <source>The accounting could not be read. %1</source>
        <translation>无法读取记账数据。%1</translation>
    </message>
    <message>
        <source>An earlier run, on %1, ended at %2: %3.</source>
        <translation>此前在 %1 上的一次运行于 %2 结束：%3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) ended in the same way: %1.</source>
        <translation>
            <numerusform>有 %Ln 个任务以相同方式结束：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>They ran on %1.</source>
        <translation>它们运行在 %1 上。</translation>
    </message>
    <message>
        <source>Job %1 has been running on %2 for %3.</source>
        <translation>作业 %1 已在 %2 上运行 %3。</translation>
    </message>
    <message>
        <source>Its time limit is %1.</source>
        <translation>其时限为 %1。</translation>
    </message>
    <message>
        <source>%1 is still booting, and the job&apos;s work starts after that.</source>
        <translation>%1 仍在开机，之后作业才会开始工作。</translation>
    </message>
    <message>
        <source>%1 does not answer the scheduler, so the job may have stopped.</source>
        <translation>%1 未应答调度器，因此作业可能已停止。</translation>
    </message>
    <message>
        <source>Job %1 is suspended on %2.</source>
        <translation>作业 %1 在 %2 上处于挂起状态。</translation>
    </message>
    <message>
        <source>It keeps its work so far, and continues when the scheduler or whoever suspended it resumes it.</source>
        <translation>它会保留现有进度，待调度器或挂起它的人将其恢复后继续运行。</translation>
    </message>
    <message>
        <source>Job %1 has ended, and is being cleaned up on %2.</source>
        <translation>作业 %1 已结束，正在 %2 上清理。</translation>
    </message>
    <message>
        <source>Job %1 is in the state %2.</source>
        <translation>作业 %1 处于 %2 状态。</translation>
    </message>
    <message>
        <source>This is from ClusterDeck&apos;s own history, which keeps few details.</source>
        <translation>此信息来自 ClusterDeck 自己的历史记录，其中保留的细节很少。</translation>
    </message>
    <message>
        <source>No job %1 is in the queue, and no record of its end was found.</source>
        <translation>队列中没有作业 %1，也未找到其结束记录。</translation>
    </message>
    <message>
        <source>Job %1 ran on %2 until %3, and was put back in the queue.</source>
        <translation>作业 %1 在 %2 上运行到 %3，随后被重新排队。</translation>
    </message>
    <message>
        <source>The scheduler shows the state %1.</source>
        <translation>调度器显示的状态为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) cannot finish ending on %1: job %2.</source>
        <translation>
            <numerusform>有 %Ln 个作业在 %1 上无法完成收尾：作业 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) take long to finish ending on %1: job %2.</source>
        <translation>
            <numerusform>有 %Ln 个作业在 %1 上收尾耗时过长：作业 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler gets no answer from %1.</source>
        <translation>调度器收不到 %1 的应答。</translation>
    </message>
    <message>
        <source>Look on the node for an epilog that hangs, or a process that waits for a file server.</source>
        <translation>请在节点上查找卡住的 epilog，或正在等待文件服务器的进程。</translation>
    </message>
    <message>
        <source>The job leaves the queue when the node&apos;s daemon answers again.</source>
        <translation>节点的守护进程恢复应答后，作业就会离开队列。</translation>
    </message>
    <message>
        <source>The job has ended, but a node has not finished cleaning up after it. An administrator must look at that node. Cancelling the job again will not help.</source>
        <translation>作业已结束，但有节点尚未完成清理。必须由管理员检查该节点。再次取消作业无济于事。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) sent to %1 did not start there for up to %2: job %3.</source>
        <translation>
            <numerusform>发往 %1 的 %Ln 个作业未能启动，最长已达 %2：作业 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the node&apos;s daemon, its spool folder, and whether its prolog hangs.</source>
        <translation>请检查节点的守护进程和 spool 目录，以及 prolog 是否卡住。</translation>
    </message>
    <message>
        <source>The job was sent to a node, which has not started it. An administrator must look at that node.</source>
        <translation>作业已发往节点，但节点尚未启动它。必须由管理员检查该节点。</translation>
    </message>
    <message>
        <source>%1 has not yet confirmed the deletion of job %2.</source>
        <translation>%1 尚未确认删除作业 %2。</translation>
    </message>
    <message>
        <source>If this lasts for more than a minute or two, check the node&apos;s daemon.</source>
        <translation>如果持续超过一两分钟，请检查节点的守护进程。</translation>
    </message>
    <message>
        <source>The job is being deleted, and its node has not confirmed that yet. If it is still listed in a few minutes, tell an administrator.</source>
        <translation>作业正在删除，其节点尚未确认。如果几分钟后它仍在列表中，请告知管理员。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) orphaned on %1, which the scheduler cannot reach: job %2.</source>
        <translation>
            <numerusform>调度器无法访问 %1，其上有 %Ln 个孤立作业：作业 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is only the last state that the node reported. The job may have ended, or may still run there.</source>
        <translation>这只是节点最后报告的状态。作业可能已结束，也可能仍在其上运行。</translation>
    </message>
    <message>
        <source>An ordinary cancellation waits for the node, so first try to bring the node&apos;s daemon back.</source>
        <translation>普通的取消操作会等待节点，因此请先尝试恢复节点的守护进程。</translation>
    </message>
    <message>
        <source>The scheduler has lost contact with %1, so it cannot tell whether the job still runs, and cannot end it. An administrator must bring that node back, or remove the job by force. Until then, do not start a second copy that writes the same files.</source>
        <translation>调度器与 %1 失去了联系，因此无法得知作业是否仍在运行，也无法终止它。必须由管理员恢复该节点，或强制移除作业。在此之前，请勿启动会写入相同文件的第二个副本。</translation>
    </message>
    <message>
        <source>The folder %1 is missing on %2</source>
        <translation>%2 上缺少目录 %1</translation>
    </message>
    <message>
        <source>%1 has no permission to execute %2</source>
        <translation>%1 无权执行 %2</translation>
    </message>
    <message>
        <source>Reading the log of %1 took too long.</source>
        <translation>读取 %1 的日志耗时过长。</translation>
    </message>
    <message>
        <source>The log of %1 could not be read.</source>
        <translation>无法读取 %1 的日志。</translation>
    </message>
    <message>
        <source>Its folder belongs to %1, with mode %2.</source>
        <translation>其目录属于 %1，权限为 %2。</translation>
    </message>
    <message>
        <source>It belongs to %1, with mode %2.</source>
        <translation>它属于 %1，权限为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln time(s))</source>
        <translation>
            <numerusform>%1（%Ln 次）</numerusform>
        </translation>
    </message>
    <message>
        <source>the journal</source>
        <translation>journal 日志</translation>
    </message>
    <message>
        <source>Not examined: %1. %2</source>
        <translation>未检查：%1。%2</translation>
    </message>
    <message>
        <source>%1 were examined: %2</source>
        <translation>已检查 %1：%2</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>在 %1 上：%2</translation>
    </message>
    <message>
        <source>%1 is running there.</source>
        <translation>%1 正在该主机上运行。</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln file(s).</source>
        <translation>
            <numerusform>%1 中有 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 占用 %2。</translation>
    </message>
    <message>
        <source>Not checked: the daemons, logs and disks of %1, which this account cannot reach by ssh from the head node. %2</source>
        <translation>未检查：%1 的守护进程、日志和磁盘，因为此账户无法从头节点通过 ssh 访问它。%2</translation>
    </message>
    <message>
        <source>%1 on %2 logged: %3</source>
        <translation>%2 上 %1 的日志记录：%3</translation>
    </message>
    <message>
        <source>The log of %1 cannot be read, because this account cannot reach %2 by ssh from the head node. %3</source>
        <translation>无法读取 %1 的日志，因为此账户无法从头节点通过 ssh 访问 %2。%3</translation>
    </message>
    <message>
        <source>ClusterDeck cannot read the logs of this scheduler.</source>
        <translation>ClusterDeck 无法读取此调度器的日志。</translation>
    </message>
    <message>
        <source>The cluster has no node %1.</source>
        <translation>集群中没有节点 %1。</translation>
    </message>
    <message>
        <source>The recent part of this log has no such line.</source>
        <translation>此日志的近期部分中没有这样的行。</translation>
    </message>
    <message>
        <source>%1 on %2, from %3</source>
        <translation>%2 上的 %1，来自 %3</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Its log ends with “%1”.</source>
        <translation>其日志以“%1”结尾。</translation>
    </message>
    <message>
        <source>Fix what that line names.</source>
        <translation>请修复该行指出的问题。</translation>
    </message>
    <message>
        <source>The kernel killed it, because the host ran out of memory.</source>
        <translation>主机内存耗尽，内核将其终止。</translation>
    </message>
    <message>
        <source>It has not run since the host booted: its start was skipped, or failed before it could log.</source>
        <translation>主机开机以来它从未运行：其启动被跳过，或在写日志之前就已失败。</translation>
    </message>
    <message>
        <source>It was asked to end, and has not been started again.</source>
        <translation>它被要求结束，此后未再启动。</translation>
    </message>
    <message>
        <source>Look for an out-of-memory kill or a crash in the system log there.</source>
        <translation>请在该主机的系统日志中查找因内存不足而被终止或崩溃的记录。</translation>
    </message>
    <message>
        <source>Its port, %1, is taken by %2.</source>
        <translation>其端口 %1 被 %2 占用。</translation>
    </message>
    <message>
        <source>End that program, or give the daemon another port.</source>
        <translation>请终止该程序，或为守护进程改用其他端口。</translation>
    </message>
    <message>
        <source>Install it.</source>
        <translation>请安装它。</translation>
    </message>
    <message>
        <source>Start %1.</source>
        <translation>请启动 %1。</translation>
    </message>
    <message>
        <source>Then start %1.</source>
        <translation>然后启动 %1。</translation>
    </message>
    <message>
        <source>Its service is not enabled, so it does not start at boot.</source>
        <translation>其服务未启用，因此开机时不会启动。</translation>
    </message>
    <message>
        <source>Enable its service too.</source>
        <translation>请同时启用其服务。</translation>
    </message>
    <message>
        <source>ssh from the head node says: %1</source>
        <translation>头节点上的 ssh 报告：%1</translation>
    </message>
    <message>
        <source>The head node cannot resolve the name of that host.</source>
        <translation>头节点无法解析该主机的名称。</translation>
    </message>
    <message>
        <source>Neither /etc/hosts nor DNS knows %1.</source>
        <translation>/etc/hosts 和 DNS 中都没有 %1。</translation>
    </message>
    <message>
        <source>Add the name to /etc/hosts or DNS, or correct it in the scheduler&apos;s configuration.</source>
        <translation>请将该名称添加到 /etc/hosts 或 DNS，或在调度器配置中更正。</translation>
    </message>
    <message>
        <source>The scheduler uses %1, and the name resolves to %2.</source>
        <translation>调度器使用 %1，而名称解析为 %2。</translation>
    </message>
    <message>
        <source>If the host&apos;s address has changed, correct it in the scheduler&apos;s configuration. Otherwise check its power and network.</source>
        <translation>如果主机地址已更改，请在调度器配置中更正。否则请检查其电源和网络。</translation>
    </message>
    <message>
        <source>Check the host&apos;s power and network, and that this is its address.</source>
        <translation>请检查主机的电源和网络，并确认这是它的地址。</translation>
    </message>
    <message>
        <source>The host is up, but %1 does not listen on port %2 there, or a firewall refuses the connection.</source>
        <translation>主机在运行，但 %1 未在其端口 %2 上监听，或防火墙拒绝了连接。</translation>
    </message>
    <message>
        <source>Log in there, read the end of the log of %1, and start it.</source>
        <translation>请登录该主机，查看 %1 日志的末尾，然后将其启动。</translation>
    </message>
    <message>
        <source>The host is up, but a firewall blocks port %1, which %2 uses.</source>
        <translation>主机在运行，但防火墙阻止了 %2 使用的端口 %1。</translation>
    </message>
    <message>
        <source>Open that port to the head node.</source>
        <translation>请向头节点开放该端口。</translation>
    </message>
    <message>
        <source>%1 has been stopped there by a signal or a debugger, and answers nothing.</source>
        <translation>该主机上的 %1 已被信号或调试器暂停，没有任何应答。</translation>
    </message>
    <message>
        <source>Send it the signal CONT, or restart it.</source>
        <translation>请向其发送 CONT 信号，或将其重启。</translation>
    </message>
    <message>
        <source>%1 runs there, but does not listen on port %2.</source>
        <translation>%1 正在该主机上运行，但未监听端口 %2。</translation>
    </message>
    <message>
        <source>It may still be starting, or have been started with another port. If this lasts, restart it.</source>
        <translation>它可能仍在启动，或启动时使用了其他端口。如果持续如此，请将其重启。</translation>
    </message>
    <message>
        <source>ssh to the same address works.</source>
        <translation>通过 ssh 可以访问同一地址。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 free.</source>
        <translation>%1 共 %3，可用 %2。</translation>
    </message>
    <message>
        <source>Make room on %1. Do not delete the scheduler&apos;s own state files.</source>
        <translation>请在 %1 上腾出空间。不要删除调度器自己的状态文件。</translation>
    </message>
    <message>
        <source>The disk of %1 is full.</source>
        <translation>%1 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>The disk of %1 is nearly full.</source>
        <translation>%1 所在的磁盘将满。</translation>
    </message>
    <message>
        <source>The disk of %1 has no inodes left, so no file can be made there.</source>
        <translation>%1 所在磁盘的 inode 已用尽，因此无法在其中创建文件。</translation>
    </message>
    <message>
        <source>All %L1 inodes of %2 are in use.</source>
        <translation>%2 的 %L1 个 inode 已全部用完。</translation>
    </message>
    <message>
        <source>The disk of %1 is mounted read-only.</source>
        <translation>%1 所在的磁盘以只读方式挂载。</translation>
    </message>
    <message>
        <source>Look for disk errors in the kernel&apos;s log, then mount %1 for writing.</source>
        <translation>请在内核日志中查找磁盘错误，然后以可写方式挂载 %1。</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>%1 的目录不存在。</translation>
    </message>
    <message>
        <source>Mount or create that folder, or correct the setting.</source>
        <translation>请挂载或创建该目录，或更正设置。</translation>
    </message>
    <message>
        <source>%1 runs as %2, who may not write to %3.</source>
        <translation>%1 以 %2 身份运行，而该账户无权写入 %3。</translation>
    </message>
    <message>
        <source>Make %1 the owner of that folder, and of all that is in it.</source>
        <translation>请将该目录及其中所有内容的所有者设为 %1。</translation>
    </message>
    <message>
        <source>The file system of %1 does not answer.</source>
        <translation>%1 所在的文件系统没有应答。</translation>
    </message>
    <message>
        <source>Check its file server, and the network to it.</source>
        <translation>请检查其文件服务器以及通往该服务器的网络。</translation>
    </message>
    <message>
        <source>The controller&apos;s name, %1, cannot be resolved there.</source>
        <translation>该主机上无法解析控制器的名称 %1。</translation>
    </message>
    <message>
        <source>Add the name to /etc/hosts there, or fix that host&apos;s DNS.</source>
        <translation>请将该名称添加到该主机的 /etc/hosts，或修复其 DNS。</translation>
    </message>
    <message>
        <source>No connection can be made from there to the controller, at %1 (%2), port %3.</source>
        <translation>无法从该主机连接到位于 %1（%2）端口 %3 的控制器。</translation>
    </message>
    <message>
        <source>If %1 is not the controller&apos;s address, correct /etc/hosts there, or DNS. Otherwise a firewall or a route is in the way.</source>
        <translation>如果 %1 不是控制器的地址，请更正该主机的 /etc/hosts 或 DNS。否则就是防火墙或路由的问题。</translation>
    </message>
    <message>
        <source>The clock there is %1 ahead of the head node&apos;s.</source>
        <translation>该主机的时钟比头节点快 %1。</translation>
    </message>
    <message>
        <source>The clock there is %1 behind the head node&apos;s.</source>
        <translation>该主机的时钟比头节点慢 %1。</translation>
    </message>
    <message>
        <source>On %1, %2 can now use %3.</source>
        <translation>在 %1 上，%2 现在可以使用 %3。</translation>
    </message>
    <message>
        <source>%1 exists on the head node, but is missing on %2.</source>
        <translation>%1 在头节点上存在，但在 %2 上不存在。</translation>
    </message>
    <message>
        <source>%1 is still missing on %2.</source>
        <translation>%2 上仍然缺少 %1。</translation>
    </message>
    <message>
        <source>%1 exists on %2, but %3 may not use it there.</source>
        <translation>%2 上存在 %1，但 %3 无权在那里使用它。</translation>
    </message>
    <message>
        <source>%1 exists on %2. Only root can check whether %3 may use it.</source>
        <translation>%2 上存在 %1。只有 root 能检查 %3 是否有权使用它。</translation>
    </message>
    <message>
        <source>The job could not start on %1, because %2 does not exist there, although it does on the head node. Submit the job again with a path that all hosts share.</source>
        <translation>作业无法在 %1 上启动，因为那里不存在 %2，尽管头节点上有。请改用所有主机共享的路径重新提交作业。</translation>
    </message>
    <message>
        <source>The job could not start, because you had no permission to use %1.</source>
        <translation>作业无法启动，因为您当时无权使用 %1。</translation>
    </message>
    <message>
        <source>The job could not start, because %1 did not exist.</source>
        <translation>作业无法启动，因为当时 %1 不存在。</translation>
    </message>
    <message>
        <source>That has been fixed, so the job can run once an administrator clears its error.</source>
        <translation>该问题已修复，管理员清除作业的错误后它即可运行。</translation>
    </message>
    <message>
        <source>Fix that and ask an administrator to clear the job&apos;s error, or submit it with another path.</source>
        <translation>请修复该问题并请管理员清除作业的错误，或改用其他路径提交。</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>In all, %L1 jobs or tasks wait for this reason.</source>
        <translation>共有 %L1 个作业或任务因此原因等待。</translation>
    </message>
    <message>
        <source>Jobs are orphaned on a node that the scheduler cannot reach</source>
        <translation>调度器无法访问的节点上有孤立作业</translation>
    </message>
    <message>
        <source>Jobs are stuck while they start or end</source>
        <translation>作业在启动或结束时卡住</translation>
    </message>
    <message>
        <source>The job is running, or is being cleaned up</source>
        <translation>作业正在运行或正在清理</translation>
    </message>
    <message>
        <source>The job is suspended</source>
        <translation>作业已挂起</translation>
    </message>
    <message>
        <source>A group adds nodes too slowly for a job that needs many at once</source>
        <translation>对同时需要许多节点的作业而言，伸缩组扩容太慢</translation>
    </message>
    <message>
        <source>Job %1 does not say how much memory it needs, so it waits for all the memory of a node. If you ask for the amount that your jobs need, several can share a node.</source>
        <translation>作业 %1 未说明需要多少内存，因此在等待一个节点的全部内存。如果您按实际需要请求内存，多个作业就可以共用一个节点。</translation>
    </message>
    <message>
        <source>Job %1 waits because other jobs were given all the memory of their nodes. That is no fault of your job, and an administrator can prevent it.</source>
        <translation>作业 %1 在等待，因为其他作业分到了所在节点的全部内存。这不是您作业的问题，管理员可以避免这种情况。</translation>
    </message>
    <message>
        <source>Long jobs of %1 hold %2 of the %3 that job %4 could use, and no limit per user exists.</source>
        <translation>在作业 %4 可用的 %3 中，%1 的长作业占用了 %2 个，且没有针对每个用户的限制。</translation>
    </message>
    <message>
        <source>A few other users hold these nodes with long jobs. Your priority decides only who goes next when one of those jobs ends.</source>
        <translation>其他少数用户的长作业占用着这些节点。您的优先级只决定其中某个作业结束后轮到谁。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>Job %1, with priority %2, is behind %3: %4.</source>
        <translation>作业 %1 的优先级为 %2，排在 %3 之后：%4。</translation>
    </message>
    <message>
        <source>An administrator can change the job&apos;s priority.</source>
        <translation>管理员可以更改作业的优先级。</translation>
    </message>
    <message>
        <source>Job %1 is behind %2 in the queue.</source>
        <translation>作业 %1 在队列中排在 %2 之后。</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>The nodes that suit job %1 are too busy. It needs %2.</source>
        <translation>适合作业 %1 的节点太忙。它需要 %2。</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 by name, and there is no room there.</source>
        <translation>作业 %1 指名请求 %2，而那里没有空余资源。</translation>
    </message>
    <message>
        <source>The job can start when running jobs have ended.</source>
        <translation>运行中的作业结束后，该作业即可启动。</translation>
    </message>
    <message>
        <source>A smaller request may start sooner.</source>
        <translation>减少请求也许能更早启动。</translation>
    </message>
    <message>
        <source>%1 of type %2</source>
        <translation>%1（类型为 %2）</translation>
    </message>
    <message>
        <source>at least %1 on each node</source>
        <translation>每个节点至少 %1</translation>
    </message>
    <message>
        <source>%1 of memory for each core</source>
        <translation>每个核 %1 内存</translation>
    </message>
    <message>
        <source>%1 of memory for each GPU</source>
        <translation>每个 GPU %1 内存</translation>
    </message>
    <message>
        <source>%1 of memory on each node</source>
        <translation>每个节点 %1 内存</translation>
    </message>
    <message>
        <source>all the memory of each node</source>
        <translation>每个节点的全部内存</translation>
    </message>
    <message>
        <source>%1 on each node</source>
        <translation>每个节点 %1</translation>
    </message>
    <message>
        <source>the features “%1”</source>
        <translation>特性“%1”</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 空闲</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>no features</source>
        <translation>没有特性</translation>
    </message>
    <message>
        <source>only the features %1</source>
        <translation>仅有特性 %1</translation>
    </message>
    <message>
        <source>in use by other jobs</source>
        <translation>被其他作业占用</translation>
    </message>
    <message>
        <source>kept for the jobs of %1</source>
        <translation>为 %1 的作业保留</translation>
    </message>
    <message>
        <source>%1, but only %2 of memory</source>
        <translation>%1，但只有 %2 内存</translation>
    </message>
    <message>
        <source>%1, without the threads that the job does not use</source>
        <translation>%1，不含作业不使用的线程</translation>
    </message>
    <message>
        <source>%1 for jobs of %2</source>
        <translation>%1，供 %2 的作业使用</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1, such as %2: %3.</source>
        <translation>%1，例如 %2：%3。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can cancel the job, or drop the dependency.</source>
        <translation>等待无济于事。所有者可以取消作业，或去掉该依赖。</translation>
    </message>
    <message>
        <source>Job %1 can never start: it depends on job %2, which did not end in the way that you asked for. You can cancel job %1, or remove its dependency.</source>
        <translation>作业 %1 永远无法启动：它依赖于作业 %2，而后者未按您要求的方式结束。您可以取消作业 %1，或去掉其依赖。</translation>
    </message>
    <message>
        <source>Job %1 has the dependency %2.</source>
        <translation>作业 %1 有依赖 %2。</translation>
    </message>
    <message>
        <source>Job %1 depends on job %2.</source>
        <translation>作业 %1 依赖于作业 %2。</translation>
    </message>
    <message>
        <source>The job can start once the dependency is met. The owner can drop the dependency.</source>
        <translation>依赖满足后作业即可启动。所有者可以去掉该依赖。</translation>
    </message>
    <message>
        <source>Job %1 is held.</source>
        <translation>作业 %1 已被搁置。</translation>
    </message>
    <message>
        <source>Whoever held the job, the owner or an administrator, must release it.</source>
        <translation>必须由搁置该作业的人（所有者或管理员）释放。</translation>
    </message>
    <message>
        <source>Job %1 is held. If you held it, you can release it. Otherwise, please ask an administrator.</source>
        <translation>作业 %1 已被搁置。如果是您搁置的，您可以将其释放。否则请联系管理员。</translation>
    </message>
    <message>
        <source>Job %1 may not start before %2.</source>
        <translation>作业 %1 不得在 %2 之前启动。</translation>
    </message>
    <message>
        <source>You can change that time.</source>
        <translation>您可以更改该时间。</translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Job %1 needs %2 at once, and %3 has only %4 that could run it now.</source>
        <translation>作业 %1 同时需要 %2，而 %3 目前只有 %4 能运行它。</translation>
    </message>
    <message>
        <source>The job can start once enough nodes are up at the same time. Otherwise the owner must ask for less.</source>
        <translation>同时运行的节点足够多时，作业即可启动。否则所有者必须减少请求。</translation>
    </message>
    <message>
        <source>Job %1 asks for more than %3 can give even when it is empty: %2.</source>
        <translation>即使 %3 完全空闲，也无法满足作业 %1 的请求：%2。</translation>
    </message>
    <message>
        <source>The %1 does not have %2.</source>
        <translation>%1 中没有 %2。</translation>
    </message>
    <message>
        <source>The job excludes %1.</source>
        <translation>该作业排除了 %1。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner must ask for less, or submit the job elsewhere.</source>
        <translation>等待无济于事。所有者必须减少请求，或将作业提交到别处。</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask for less, or submit the job elsewhere.</source>
        <translation>等待无济于事。请减少请求，或将作业提交到别处。</translation>
    </message>
    <message>
        <source>Job %1 would have room on nodes that take no jobs now: %2.</source>
        <translation>作业 %1 本可在目前不接受作业的节点上运行：%2。</translation>
    </message>
    <message>
        <source>Job %1 needs nodes that take no jobs now: %2.</source>
        <translation>作业 %1 需要目前不接受作业的节点：%2。</translation>
    </message>
    <message>
        <source>The first to reach its time limit is job %1, at %2.</source>
        <translation>最先达到时限的是作业 %1，时间为 %2。</translation>
    </message>
    <message>
        <source>Reservation %1 holds %2 from %3 to %4.</source>
        <translation>预留 %1 从 %3 到 %4 占用 %2。</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>它供 %1 使用。</translation>
    </message>
    <message>
        <source>Job %1 waits for its own reservation, %2, which begins at %3.</source>
        <translation>作业 %1 在等待自己的预留 %2，该预留于 %3 开始。</translation>
    </message>
    <message>
        <source>To start sooner, you can submit it without the reservation.</source>
        <translation>若要更早启动，您可以不使用该预留提交。</translation>
    </message>
    <message>
        <source>Job %1 needs %2, which the working nodes of its reservation %3 cannot give.</source>
        <translation>作业 %1 需要 %2，其预留 %3 中可用的节点无法满足。</translation>
    </message>
    <message>
        <source>The owner can ask for less, or an administrator can add nodes to the reservation.</source>
        <translation>所有者可以减少请求，或由管理员向预留添加节点。</translation>
    </message>
    <message>
        <source>You can ask for less, or submit it without the reservation.</source>
        <translation>您可以减少请求，或不使用该预留提交。</translation>
    </message>
    <message>
        <source>With a time limit under %1, the job could run first. Otherwise it can start after the reservation.</source>
        <translation>如果时限小于 %1，作业就可以先运行。否则它可在预留结束后启动。</translation>
    </message>
    <message>
        <source>Nodes that job %1 could use are held by reservation %2.</source>
        <translation>作业 %1 可用的节点被预留 %2 占用。</translation>
    </message>
    <message>
        <source>The owner may use reservation %1, but the job does not ask for it.</source>
        <translation>所有者有权使用预留 %1，但作业未请求它。</translation>
    </message>
    <message>
        <source>Reservation %1 ends at %2.</source>
        <translation>预留 %1 于 %2 结束。</translation>
    </message>
    <message>
        <source>You may use reservation %1: name it when you submit the job.</source>
        <translation>您有权使用预留 %1：请在提交作业时指定它。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln 个 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>%1 for each job</source>
        <translation>每个作业 %1</translation>
    </message>
    <message>
        <source>%1 on each node of a job</source>
        <translation>作业的每个节点 %1</translation>
    </message>
    <message>
        <source>%1 at once for each user</source>
        <translation>每个用户同时使用 %1</translation>
    </message>
    <message>
        <source>%1 at once for each account</source>
        <translation>每个账户同时使用 %1</translation>
    </message>
    <message>
        <source>%1 at once</source>
        <translation>同时使用 %1</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 of the licence %3, and the cluster has only %4.</source>
        <translation>作业 %1 请求 %2 个 %3 许可证，而集群只有 %4 个。</translation>
    </message>
    <message>
        <source>Job %1 waits for the licence %2: %3 of %4 in use, and the job needs %5.</source>
        <translation>作业 %1 在等待许可证 %2：%4 个中已使用 %3 个，而作业需要 %5 个。</translation>
    </message>
    <message>
        <source>The job can start when other jobs give the licence back. More nodes would not help.</source>
        <translation>其他作业归还许可证后，该作业即可启动。增加节点无济于事。</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, and %3 takes only jobs that ask for at least %4.</source>
        <translation>作业 %1 请求 %2，而 %3 只接受至少请求 %4 的作业。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can ask for more or submit the job elsewhere, or an administrator can lower the minimum.</source>
        <translation>等待无济于事。所有者可以增加请求或将作业提交到别处，或由管理员调低下限。</translation>
    </message>
    <message>
        <source>Waiting will not help. You can ask for that much, or submit the job elsewhere.</source>
        <translation>等待无济于事。您可以将请求增加到该数量，或将作业提交到别处。</translation>
    </message>
    <message>
        <source>Job %1 does not fit into the budget of %2: %3 of %4 are spent, and the job could take %5.</source>
        <translation>作业 %1 超出了 %2 的预算：%4 中已用掉 %3，而该作业可能用掉 %5。</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, and %3 allows only %4.</source>
        <translation>作业 %1 请求 %2，而 %3 只允许 %4。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can ask for less, or an administrator can raise the limit.</source>
        <translation>等待无济于事。所有者可以减少请求，或由管理员调高限制。</translation>
    </message>
    <message>
        <source>You are using %1, and %2 allows %3.</source>
        <translation>您正在使用 %1，而 %2 允许 %3。</translation>
    </message>
    <message>
        <source>Running jobs are using %1, and %2 allows %3.</source>
        <translation>运行中的作业正在使用 %1，而 %2 允许 %3。</translation>
    </message>
    <message>
        <source>Job %1 waits because %2 allows %3. In use: %4. The job needs: %5.</source>
        <translation>作业 %1 在等待，因为 %2 只允许 %3。已使用：%4。作业需要：%5。</translation>
    </message>
    <message>
        <source>The job can start when enough of the running jobs have ended. An administrator can raise the limit.</source>
        <translation>足够多的运行中作业结束后，该作业即可启动。管理员可以调高限制。</translation>
    </message>
    <message>
        <source>Job %1 can start when enough of those jobs have ended.</source>
        <translation>这些作业中有足够多的结束后，作业 %1 即可启动。</translation>
    </message>
    <message>
        <source>The %1 starts no jobs: its state is %2.</source>
        <translation>%1 不启动作业：其状态为 %2。</translation>
    </message>
    <message>
        <source>The %1 starts no jobs at present. You can move job %2 elsewhere, or wait until an administrator opens it.</source>
        <translation>%1 目前不启动作业。您可以将作业 %2 移到别处，或等待管理员将其开放。</translation>
    </message>
    <message>
        <source>Job %1 is over a limit of %2: %3.</source>
        <translation>作业 %1 超出了 %2 的限制：%3。</translation>
    </message>
    <message>
        <source>Waiting will not help. You can change the request, or submit the job elsewhere.</source>
        <translation>等待无济于事。您可以更改请求，或将作业提交到别处。</translation>
    </message>
    <message>
        <source>The scheduler will not run job %1 as it is: %2</source>
        <translation>调度器不会按现状运行作业 %1：%2</translation>
    </message>
    <message>
        <source>The scheduler will not run job %1 as you submitted it, so waiting will not help. Please check what the job asks for, or ask an administrator.</source>
        <translation>调度器不会按您提交的方式运行作业 %1，因此等待无济于事。请检查作业的请求，或联系管理员。</translation>
    </message>
    <message>
        <source>the cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Job %1 is on hold under your name. You can release it.</source>
        <translation>作业 %1 是以您的名义搁置的。您可以将其释放。</translation>
    </message>
    <message>
        <source>An administrator has put job %1 on hold. Please ask them why.</source>
        <translation>管理员搁置了作业 %1。请向其询问原因。</translation>
    </message>
    <message>
        <source>Job %1 cannot start. %2. Once the cause is gone, please ask an administrator to release the job.</source>
        <translation>作业 %1 无法启动。%2。原因消除后，请联系管理员释放该作业。</translation>
    </message>
    <message>
        <source>No cause was found for the wait of job %1. If it does not start soon, please ask an administrator.</source>
        <translation>未找到作业 %1 等待的原因。如果它迟迟不启动，请联系管理员。</translation>
    </message>
    <message>
        <source>Job %1 waits for nodes, although free ones seem to suit it.</source>
        <translation>作业 %1 在等待节点，尽管空闲节点看起来符合其要求。</translation>
    </message>
    <message>
        <source>If the job does not start in the next minutes, an administrator should run a diagnosis.</source>
        <translation>如果作业在几分钟内仍未启动，管理员应运行一次诊断。</translation>
    </message>
    <message>
        <source>The scheduler holds job %1 back, and says: %2</source>
        <translation>调度器暂不运行作业 %1，给出的原因是：%2</translation>
    </message>
    <message>
        <source>The last task of job %1 (%2) of %3 ended at %4. Its tasks: %5.</source>
        <translation>%3 的作业 %1（%2）的最后一个任务于 %4 结束。其任务：%5。</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 left the queue without having run.</source>
        <translation>%3 的作业 %1（%2）未运行就离开了队列。</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 ran for %4, until %5.</source>
        <translation>%3 的作业 %1（%2）运行了 %4，于 %5 结束。</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 ran on %4 for %5, until %6.</source>
        <translation>%3 的作业 %1（%2）在 %4 上运行了 %5，于 %6 结束。</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 is listed with the state “%4”.</source>
        <translation>%3 的作业 %1（%2）列出的状态为“%4”。</translation>
    </message>
    <message>
        <source>Only the last 7 days of the accounting were searched.</source>
        <translation>仅搜索了最近 7 天的记账数据。</translation>
    </message>
    <message>
        <source>How Did It End?…</source>
        <translation>它是如何结束的？…</translation>
    </message>
    <message>
        <source>A process was killed for using too much memory.</source>
        <translation>某个进程因使用内存过多而被终止。</translation>
    </message>
    <message>
        <source>A disk quota is used up.</source>
        <translation>磁盘配额已用尽。</translation>
    </message>
    <message>
        <source>Delete files that you no longer need, or ask for a larger quota. The number of files counts too.</source>
        <translation>请删除不再需要的文件，或申请更大的配额。文件数量也计入配额。</translation>
    </message>
    <message>
        <source>A disk was full.</source>
        <translation>某个磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space where the job writes, including its temporary folder, or let it write elsewhere.</source>
        <translation>请在作业写入的位置（包括其临时目录）腾出空间，或让它写到别处。</translation>
    </message>
    <message>
        <source>The job tried to write to a read-only file system.</source>
        <translation>作业试图写入只读文件系统。</translation>
    </message>
    <message>
        <source>A disk or a file server failed to answer.</source>
        <translation>某个磁盘或文件服务器未能应答。</translation>
    </message>
    <message>
        <source>Ask an administrator to check the node&apos;s file systems, and submit the job again.</source>
        <translation>请联系管理员检查节点的文件系统，然后重新提交作业。</translation>
    </message>
    <message>
        <source>The job reached the limit on open files.</source>
        <translation>作业达到了打开文件数的限制。</translation>
    </message>
    <message>
        <source>Open fewer files at once, or raise the limit with “ulimit -n”.</source>
        <translation>请减少同时打开的文件，或用“ulimit -n”调高限制。</translation>
    </message>
    <message>
        <source>The job reached the limit on processes and threads.</source>
        <translation>作业达到了进程和线程数的限制。</translation>
    </message>
    <message>
        <source>Start fewer processes or threads, or ask an administrator to raise the limit.</source>
        <translation>请减少启动的进程或线程，或请管理员调高限制。</translation>
    </message>
    <message>
        <source>A GPU&apos;s memory was full.</source>
        <translation>某个 GPU 的显存已满。</translation>
    </message>
    <message>
        <source>Use a GPU with more memory, or a smaller batch. Asking for more main memory will not help.</source>
        <translation>请使用显存更大的 GPU，或减小批大小。请求更多主内存无济于事。</translation>
    </message>
    <message>
        <source>The job found no GPU.</source>
        <translation>作业未找到 GPU。</translation>
    </message>
    <message>
        <source>Check that the job asks the scheduler for a GPU.</source>
        <translation>请确认作业向调度器请求了 GPU。</translation>
    </message>
    <message>
        <source>The program was refused the memory that it asked for.</source>
        <translation>程序申请内存被拒绝。</translation>
    </message>
    <message>
        <source>The script has DOS line ends.</source>
        <translation>脚本使用了 DOS 换行符。</translation>
    </message>
    <message>
        <source>Convert the script with dos2unix.</source>
        <translation>请用 dos2unix 转换脚本。</translation>
    </message>
    <message>
        <source>The job could not enter its working folder on the node.</source>
        <translation>作业无法在节点上进入其工作目录。</translation>
    </message>
    <message>
        <source>Submit the job from a folder that the nodes have, and that you may enter.</source>
        <translation>请从节点上存在且您有权进入的目录提交作业。</translation>
    </message>
    <message>
        <source>Correct the line that starts with #!.</source>
        <translation>请更正以 #! 开头的那一行。</translation>
    </message>
    <message>
        <source>A shared library is missing on the node, or is too old.</source>
        <translation>节点上缺少某个共享库，或其版本过旧。</translation>
    </message>
    <message>
        <source>A module or package was not found.</source>
        <translation>找不到某个模块或软件包。</translation>
    </message>
    <message>
        <source>Check its name, and load or activate the right environment in the job&apos;s script.</source>
        <translation>请检查其名称，并在作业脚本中加载或激活正确的环境。</translation>
    </message>
    <message>
        <source>A command was not found on the node.</source>
        <translation>节点上找不到某个命令。</translation>
    </message>
    <message>
        <source>The job tried to submit another job, and its node is not a submit host.</source>
        <translation>作业试图提交另一个作业，但其节点不是提交主机。</translation>
    </message>
    <message>
        <source>An administrator can make the execution hosts submit hosts, with “qconf -as”.</source>
        <translation>管理员可用“qconf -as”将执行主机设为提交主机。</translation>
    </message>
    <message>
        <source>A permission was missing.</source>
        <translation>缺少某项权限。</translation>
    </message>
    <message>
        <source>Check that you may use the file that the message names. A program must be marked as executable.</source>
        <translation>请确认您有权使用消息所指的文件。程序必须标记为可执行。</translation>
    </message>
    <message>
        <source>Make the options of srun or mpirun agree with what the job asks for.</source>
        <translation>请使 srun 或 mpirun 的选项与作业的请求一致。</translation>
    </message>
    <message>
        <source>A program crashed with a segmentation fault.</source>
        <translation>某个程序因段错误而崩溃。</translation>
    </message>
    <message>
        <source>Look for a fault in the program or its input. A stack limit that is too low can cause this too.</source>
        <translation>请查找程序或其输入中的错误。栈大小限制过低也会导致此问题。</translation>
    </message>
    <message>
        <source>A file or folder was not found on the node.</source>
        <translation>节点上找不到某个文件或目录。</translation>
    </message>
    <message>
        <source>Check the path, and that it is on a file system that the nodes have.</source>
        <translation>请检查路径，并确认它位于节点可访问的文件系统上。</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>%1 的末尾：</translation>
    </message>
    <message>
        <source>“%1” is not the id of a job.</source>
        <translation>“%1”不是作业 ID。</translation>
    </message>
    <message>
        <source>%1 is not up.</source>
        <translation>%1 未在运行。</translation>
    </message>
    <message>
        <source>The head node&apos;s ssh got no answer from %1.</source>
        <translation>头节点上的 ssh 未收到 %1 的应答。</translation>
    </message>
    <message>
        <source>Only the master knows where %1 logs, and it does not answer.</source>
        <translation>只有主控知道 %1 的日志位置，而主控没有响应。</translation>
    </message>
    <message>
        <source>The job&apos;s own script ended with exit status 100, which asks Grid Engine to hold it in error.</source>
        <translation>作业自己的脚本以退出状态 100 结束，这会让 Grid Engine 将其置于错误状态。</translation>
    </message>
    <message>
        <source>The job&apos;s input file could not be opened on the node.</source>
        <translation>无法在节点上打开作业的输入文件。</translation>
    </message>
    <message>
        <source>Check that the file of --input exists there, and that the job&apos;s owner may read it.</source>
        <translation>请检查 --input 指定的文件在该节点上是否存在，以及作业所有者是否有权读取。</translation>
    </message>
    <message>
        <source>Slurm shows them as planned.</source>
        <translation>Slurm 将它们显示为已规划。</translation>
    </message>
    <message>
        <source>Job %1 never ran: the scheduler refused it when it was submitted, or gave it up while it waited.</source>
        <translation>作业 %1 从未运行：调度器在提交时拒绝了它，或在其等待期间放弃了它。</translation>
    </message>
    <message>
        <source>Submit it again, and read the message that comes back. Often, no node has what it asks for.</source>
        <translation>请重新提交并阅读返回的消息。通常是没有节点能满足它的请求。</translation>
    </message>
    <message>
        <source>%1 was written again after the job had ended, so its text may be another job&apos;s.</source>
        <translation>%1 在作业结束后又被写入，因此其内容可能来自另一个作业。</translation>
    </message>
    <message>
        <source>The daemon</source>
        <translation>守护进程</translation>
    </message>
    <message>
        <source>These jobs hold GPUs there: %1.</source>
        <translation>这些作业占用着那里的 GPU：%1。</translation>
    </message>
    <message>
        <source>Job %1 waits because %2 allows only %3 at a time.</source>
        <translation>作业 %1 在等待，因为%2一次只允许 %3。</translation>
    </message>
    <message>
        <source>clusrun reached no node: %1</source>
        <translation>clusrun 未能连上任何节点：%1</translation>
    </message>
    <message>
        <source>On HPC Pack, a pairwise test is judged only by its exit status and its time, and cannot ask for whole nodes.</source>
        <translation>在 HPC Pack 上，成对测试只按退出状态和用时判断，且不能请求独占节点。</translation>
    </message>
    <message>
        <source>clusrun leaves a job in HPC Pack&apos;s list, so nodes are checked only when you ask.</source>
        <translation>clusrun 会在 HPC Pack 的列表中留下一个作业，因此只在您要求时才检查节点。</translation>
    </message>
    <message>
        <source>On Moab, a pairwise test is judged only by its exit status and its time, and cannot ask for whole nodes.</source>
        <translation>在 Moab 上，成对测试只按退出状态和用时判断，且不能请求独占节点。</translation>
    </message>
    <message>
        <source>Slurm rejects messages from a clock that is over %1 off.</source>
        <translation>时钟偏差超过 %1 时，Slurm 会拒绝消息。</translation>
    </message>
    <message>
        <source>--pairs needs --probe-job, with a test for two nodes.</source>
        <translation>--pairs 需要用 --probe-job 指定一个双节点测试。</translation>
    </message>
    <message>
        <source>--figure, --expect, --lower-is-better, --tolerance and --whole-nodes go with --pairs.</source>
        <translation>--figure、--expect、--lower-is-better、--tolerance 和 --whole-nodes 须与 --pairs 同用。</translation>
    </message>
    <message>
        <source>Run the job on pairs of nodes, all at once, instead of bisecting</source>
        <translation>在所有节点对上同时运行作业，而不用二分法</translation>
    </message>
    <message>
        <source>Judge a pair by the number after this text in its output</source>
        <translation>按输出中此文本之后的数字判断节点对</translation>
    </message>
    <message>
        <source>Percent that a pair may be worse than the median (50 for time, 20 for a figure)</source>
        <translation>允许节点对比中位数差的百分比（用时为 50，数值为 20）</translation>
    </message>
    <message>
        <source>Give each pair&apos;s job its whole nodes, with their GPUs</source>
        <translation>让每个节点对的作业独占节点及其 GPU</translation>
    </message>
    <message>
        <source>The host list names no node.</source>
        <translation>主机列表未指定任何节点。</translation>
    </message>
    <message>
        <source>Leave it out to check them all.</source>
        <translation>省略它即可检查所有节点。</translation>
    </message>
    <message>
        <source>CHECK</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>FAULT</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>NOT CHECKED</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>PASSED</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>No node could be checked.</source>
        <translation>未能检查任何节点。</translation>
    </message>
    <message>
        <source>%1 has not been checked yet.</source>
        <translation>%1 尚未检查。</translation>
    </message>
    <message>
        <source>No result is kept for %1.</source>
        <translation>没有保存 %1 的结果。</translation>
    </message>
    <message>
        <source>%L1 of %L2 nodes are done.</source>
        <translation>已完成 %L1 个节点，共 %L2 个。</translation>
    </message>
    <message>
        <source>With faults so far: %1</source>
        <translation>目前发现故障的节点：%1</translation>
    </message>
    <message>
        <source>The check “%1” is added. It runs only when you ask, with “check run”.</source>
        <translation>已添加检查“%1”。它只在您执行“check run”时运行。</translation>
    </message>
    <message>
        <source>EXPECTS</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>The check “%1” is removed. Its command was: %2</source>
        <translation>已移除检查“%1”。其命令为：%2</translation>
    </message>
    <message>
        <source>Keep and run the site&apos;s own health checks</source>
        <translation>保存并运行本站点的自定义健康检查</translation>
    </message>
    <message>
        <source>The check&apos;s name</source>
        <translation>检查的名称</translation>
    </message>
    <message>
        <source>The output must contain this text</source>
        <translation>输出必须包含此文本</translation>
    </message>
    <message>
        <source>The exit status of a healthy node (0)</source>
        <translation>正常节点的退出状态（0）</translation>
    </message>
    <message>
        <source>List the site&apos;s checks</source>
        <translation>列出本站点的检查</translation>
    </message>
    <message>
        <source>Forget a check, and its results</source>
        <translation>移除一项检查及其结果</translation>
    </message>
    <message>
        <source>Run a check on nodes</source>
        <translation>在节点上运行一项检查</translation>
    </message>
    <message>
        <source>The nodes; all unless given</source>
        <translation>节点；未指定则为全部</translation>
    </message>
    <message>
        <source>Check the health of nodes, and compare similar ones</source>
        <translation>检查节点的健康状况，并比较同类节点</translation>
    </message>
    <message>
        <source>Show every check, with the nodes that passed and failed it</source>
        <translation>显示每项检查，以及通过和未通过的节点</translation>
    </message>
    <message>
        <source>Show the results that were kept, without asking the cluster</source>
        <translation>显示已保存的结果，不查询集群</translation>
    </message>
    <message>
        <source>Use plain ssh, although the head node has clush</source>
        <translation>即使头节点有 clush，也使用普通 ssh</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 pairs passed.</source>
        <translation>%1：%L3 对节点中有 %L2 对通过。</translation>
    </message>
    <message>
        <source>Operation %1 has started. Ctrl-C stops it and cancels its jobs.</source>
        <translation>操作 %1 已开始。按 Ctrl-C 可停止操作并取消其作业。</translation>
    </message>
    <message>
        <source>The site&apos;s check “%1” fails</source>
        <translation>本站点的检查“%1”未通过</translation>
    </message>
    <message>
        <source>The check runs: %1</source>
        <translation>该检查运行的命令：%1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Memory and CPUs</source>
        <translation>内存和 CPU</translation>
    </message>
    <message>
        <source>Disks and mounts</source>
        <translation>磁盘和挂载点</translation>
    </message>
    <message>
        <source>The site&apos;s checks</source>
        <translation>本站点的检查</translation>
    </message>
    <message>
        <source>This points to the hardware.</source>
        <translation>这表明问题可能在硬件。</translation>
    </message>
    <message>
        <source>This points to the node&apos;s software or configuration.</source>
        <translation>这表明问题可能在节点的软件或配置。</translation>
    </message>
    <message>
        <source>This points to a server, or to the network on the way there.</source>
        <translation>这表明问题可能在某台服务器，或通往它的网络。</translation>
    </message>
    <message>
        <source>This points to an application, and not to the node.</source>
        <translation>这表明问题可能在应用程序，而不在节点。</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
    <message>
        <source>nvidia-smi exits with %1, and says: %2</source>
        <translation>nvidia-smi 以状态 %1 退出，并输出：%2</translation>
    </message>
    <message>
        <source>nvidia-smi gives no answer within 20 s.</source>
        <translation>nvidia-smi 在 20 秒内无响应。</translation>
    </message>
    <message>
        <source>The GPUs could not be read: the login finds neither nvidia-smi nor AMD&apos;s driver.</source>
        <translation>无法读取 GPU：登录后既找不到 nvidia-smi，也找不到 AMD 的驱动程序。</translation>
    </message>
    <message>
        <source>nvidia-smi says: %1</source>
        <translation>nvidia-smi 输出：%1</translation>
    </message>
    <message>
        <source>The login is confined to a job, and sees only that job&apos;s GPUs.</source>
        <translation>登录会话被限制在某个作业内，只能看到该作业的 GPU。</translation>
    </message>
    <message>
        <source>The driver shows %1, and the scheduler expects %2.</source>
        <translation>驱动程序显示 %1，而调度器预期为 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln uncorrected error(s) since the driver was loaded.</source>
        <translation>
            <numerusform>自驱动程序加载以来有 %Ln 个未纠正的错误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln uncorrected error(s) in its lifetime.</source>
        <translation>
            <numerusform>其整个使用期内有 %Ln 个未纠正的错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain the node. Once no job uses the GPU, reset it with “nvidia-smi -r”, or reboot.</source>
        <translation>请排空节点。待没有作业使用该 GPU 后，用“nvidia-smi -r”将其重置，或重启节点。</translation>
    </message>
    <message>
        <source>Drain the node and reboot it. If the fault returns, have the GPU reseated or replaced.</source>
        <translation>请排空并重启节点。如果故障再次出现，请安排重新插拔或更换该 GPU。</translation>
    </message>
    <message>
        <source>Drain the node, and have the GPU replaced.</source>
        <translation>请排空节点，并安排更换该 GPU。</translation>
    </message>
    <message>
        <source>The GPU driver does not answer</source>
        <translation>GPU 驱动程序无响应</translation>
    </message>
    <message>
        <source>The GPU driver does not work</source>
        <translation>GPU 驱动程序无法工作</translation>
    </message>
    <message>
        <source>After an update of the driver or the kernel, build the driver&apos;s module and reboot.</source>
        <translation>更新驱动程序或内核后，请构建驱动模块并重启。</translation>
    </message>
    <message>
        <source>A GPU has fallen off the bus</source>
        <translation>GPU 已从总线上掉线</translation>
    </message>
    <message>
        <source>A GPU is missing</source>
        <translation>缺少 GPU</translation>
    </message>
    <message>
        <source>A GPU&apos;s power cable is not attached</source>
        <translation>GPU 的电源线未连接</translation>
    </message>
    <message>
        <source>Drain the node, and have the cable checked.</source>
        <translation>请排空节点，并安排检查线缆。</translation>
    </message>
    <message>
        <source>A GPU&apos;s infoROM is damaged</source>
        <translation>GPU 的 infoROM 已损坏</translation>
    </message>
    <message>
        <source>A GPU has uncorrected memory errors</source>
        <translation>GPU 有未纠正的显存错误</translation>
    </message>
    <message>
        <source>A GPU has had too many SRAM errors</source>
        <translation>GPU 的 SRAM 错误过多</translation>
    </message>
    <message>
        <source>A GPU waits for a reset to retire bad memory</source>
        <translation>GPU 正等待重置，以停用损坏的显存</translation>
    </message>
    <message>
        <source>A GPU could not remap a bad row of memory</source>
        <translation>GPU 无法重映射损坏的显存行</translation>
    </message>
    <message>
        <source>The GPU driver asks for a reset or a reboot</source>
        <translation>GPU 驱动程序要求重置或重启</translation>
    </message>
    <message>
        <source>A GPU runs slowly because it is too hot</source>
        <translation>GPU 因过热而降速</translation>
    </message>
    <message>
        <source>Check the node&apos;s fans, heat sinks and coolant.</source>
        <translation>请检查节点的风扇、散热器和冷却液。</translation>
    </message>
    <message>
        <source>A GPU is slowed down by its power supply</source>
        <translation>GPU 因供电问题而降速</translation>
    </message>
    <message>
        <source>Check the node&apos;s power supplies and their feeds.</source>
        <translation>请检查节点的电源及其供电线路。</translation>
    </message>
    <message>
        <source>A GPU has fewer PCIe lanes than usual</source>
        <translation>GPU 的 PCIe 通道数少于正常值</translation>
    </message>
    <message>
        <source>Drain the node, and have the GPU or its riser reseated.</source>
        <translation>请排空节点，并安排重新插拔该 GPU 或其转接卡。</translation>
    </message>
    <message>
        <source>Fewer NVLinks are active than usual</source>
        <translation>活动的 NVLink 少于正常值</translation>
    </message>
    <message>
        <source>The GPU driver&apos;s version differs from that of similar nodes</source>
        <translation>GPU 驱动程序版本与同类节点不同</translation>
    </message>
    <message>
        <source>The GPU firmware differs from that of similar nodes</source>
        <translation>GPU 固件与同类节点不同</translation>
    </message>
    <message>
        <source>An AMD GPU has uncorrected memory errors</source>
        <translation>AMD GPU 有未纠正的显存错误</translation>
    </message>
    <message>
        <source>An AMD GPU has hung, or has been reset</source>
        <translation>AMD GPU 曾卡死或被重置</translation>
    </message>
    <message>
        <source>If it happens with different applications, drain the node and test the GPU.</source>
        <translation>如果不同的应用程序都出现此问题，请排空节点并测试该 GPU。</translation>
    </message>
    <message numerus="yes">
        <source>Memory controller %1 counts %Ln error(s) since the boot.</source>
        <translation>
            <numerusform>自启动以来，内存控制器 %1 记录了 %Ln 个错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has risen by %L2 since the last check.</source>
        <translation>自上次检查以来，%1 增加了 %L2。</translation>
    </message>
    <message>
        <source>Drain the node. The log of its management controller names the memory module to replace.</source>
        <translation>请排空节点。其管理控制器的日志会指出需要更换的内存条。</translation>
    </message>
    <message>
        <source>The memory has had uncorrected errors</source>
        <translation>内存出现过未纠正的错误</translation>
    </message>
    <message>
        <source>The memory has many corrected errors</source>
        <translation>内存有大量已纠正的错误</translation>
    </message>
    <message>
        <source>The kernel has retired damaged pages of memory</source>
        <translation>内核已停用损坏的内存页</translation>
    </message>
    <message>
        <source>There is less memory than usual</source>
        <translation>内存少于正常值</translation>
    </message>
    <message>
        <source>The hardware has reported a machine check</source>
        <translation>硬件报告了机器检查错误（MCE）</translation>
    </message>
    <message>
        <source>The log of the node&apos;s management controller names the part.</source>
        <translation>节点管理控制器的日志会指出是哪个部件。</translation>
    </message>
    <message>
        <source>A PCIe device has had an uncorrected error</source>
        <translation>PCIe 设备出现过未纠正的错误</translation>
    </message>
    <message>
        <source>If it happens again, have that card reseated or replaced.</source>
        <translation>如果再次发生，请安排重新插拔或更换该卡。</translation>
    </message>
    <message>
        <source>A CPU runs slowly because it is too hot</source>
        <translation>CPU 因过热而降速</translation>
    </message>
    <message>
        <source>There are fewer CPUs than usual</source>
        <translation>CPU 数量少于正常值</translation>
    </message>
    <message>
        <source>The CPU governor differs from that of similar nodes</source>
        <translation>CPU 调频策略与同类节点不同</translation>
    </message>
    <message>
        <source>The BIOS version differs from that of similar nodes</source>
        <translation>BIOS 版本与同类节点不同</translation>
    </message>
    <message>
        <source>Port %1 has a link, and stays in the state INIT.</source>
        <translation>端口 %1 的链路已连通，但一直处于 INIT 状态。</translation>
    </message>
    <message>
        <source>Reseat or replace the cable, and look at its port on the switch.</source>
        <translation>请重新插拔或更换线缆，并查看交换机上对应的端口。</translation>
    </message>
    <message>
        <source>Fewer InfiniBand ports have a link than usual</source>
        <translation>链路连通的 InfiniBand 端口少于正常值</translation>
    </message>
    <message>
        <source>No subnet manager has set up an InfiniBand port</source>
        <translation>有 InfiniBand 端口未经子网管理器配置</translation>
    </message>
    <message>
        <source>Check that opensm, or the switch&apos;s subnet manager, runs.</source>
        <translation>请确认 opensm 或交换机的子网管理器正在运行。</translation>
    </message>
    <message>
        <source>An InfiniBand link is slower than usual</source>
        <translation>InfiniBand 链路速率低于正常值</translation>
    </message>
    <message>
        <source>An InfiniBand link has gone down since the last check</source>
        <translation>InfiniBand 链路自上次检查以来断开过</translation>
    </message>
    <message>
        <source>An InfiniBand link has errors</source>
        <translation>InfiniBand 链路有错误</translation>
    </message>
    <message>
        <source>The InfiniBand firmware differs from that of similar nodes</source>
        <translation>InfiniBand 固件与同类节点不同</translation>
    </message>
    <message>
        <source>Fewer Ethernet links are up than usual</source>
        <translation>连通的以太网链路少于正常值</translation>
    </message>
    <message>
        <source>An Ethernet link is slower than usual</source>
        <translation>以太网链路速率低于正常值</translation>
    </message>
    <message>
        <source>An Ethernet link runs at half duplex</source>
        <translation>以太网链路以半双工运行</translation>
    </message>
    <message>
        <source>An Ethernet link has gone down since the last check</source>
        <translation>以太网链路自上次检查以来断开过</translation>
    </message>
    <message>
        <source>An Ethernet link receives damaged frames</source>
        <translation>以太网链路收到损坏的帧</translation>
    </message>
    <message>
        <source>A link of an Ethernet bond is down</source>
        <translation>以太网绑定（bond）中有链路断开</translation>
    </message>
    <message>
        <source>A network adapter has stopped sending</source>
        <translation>网卡曾停止发送</translation>
    </message>
    <message>
        <source>If it happens again, update the adapter&apos;s driver and firmware, or replace it.</source>
        <translation>如果再次发生，请更新网卡的驱动程序和固件，或更换网卡。</translation>
    </message>
    <message>
        <source>This %1 file system gives no answer within 8 s.</source>
        <translation>此 %1 文件系统在 8 秒内无响应。</translation>
    </message>
    <message>
        <source>/etc/fstab mounts it for writing.</source>
        <translation>/etc/fstab 将其挂载为可写。</translation>
    </message>
    <message>
        <source>%1 of %2 are free.</source>
        <translation>可用 %1，共 %2。</translation>
    </message>
    <message>
        <source>%L1 of %L2 inodes are free.</source>
        <translation>可用 inode %L1 个，共 %L2 个。</translation>
    </message>
    <message>
        <source>Its mode is %1.</source>
        <translation>其权限为 %1。</translation>
    </message>
    <message>
        <source>A mount does not answer</source>
        <translation>挂载点无响应</translation>
    </message>
    <message>
        <source>A mount is stale</source>
        <translation>挂载点已失效（stale）</translation>
    </message>
    <message>
        <source>Unmount it with “umount -l”, and mount it again.</source>
        <translation>请用“umount -l”卸载，再重新挂载。</translation>
    </message>
    <message>
        <source>A mount is missing</source>
        <translation>缺少挂载点</translation>
    </message>
    <message>
        <source>A mount has become read-only</source>
        <translation>挂载点已变为只读</translation>
    </message>
    <message>
        <source>Look for disk errors in the kernel&apos;s log before you mount it for writing.</source>
        <translation>重新挂载为可写之前，请先在内核日志中查找磁盘错误。</translation>
    </message>
    <message>
        <source>A local disk is full, or nearly</source>
        <translation>本地磁盘已满或将满</translation>
    </message>
    <message>
        <source>A shared file system is full, or nearly</source>
        <translation>共享文件系统已满或将满</translation>
    </message>
    <message>
        <source>Make room on its file server.</source>
        <translation>请在其文件服务器上腾出空间。</translation>
    </message>
    <message>
        <source>A file system is out of inodes, or nearly</source>
        <translation>文件系统的 inode 已用尽或即将用尽</translation>
    </message>
    <message>
        <source>An NFS server has stopped answering</source>
        <translation>NFS 服务器曾停止响应</translation>
    </message>
    <message>
        <source>Check that server&apos;s load and network.</source>
        <translation>请检查该服务器的负载和网络。</translation>
    </message>
    <message>
        <source>The connection to a Lustre target was lost</source>
        <translation>与 Lustre 目标的连接曾中断</translation>
    </message>
    <message>
        <source>Check that target&apos;s server, and the LNet to it.</source>
        <translation>请检查该目标的服务器，以及通往它的 LNet。</translation>
    </message>
    <message>
        <source>A disk has I/O errors</source>
        <translation>磁盘有 I/O 错误</translation>
    </message>
    <message>
        <source>Drain the node, and check that disk with smartctl.</source>
        <translation>请排空节点，并用 smartctl 检查该磁盘。</translation>
    </message>
    <message>
        <source>A local file system is damaged</source>
        <translation>本地文件系统已损坏</translation>
    </message>
    <message>
        <source>Drain the node, check the disk with smartctl, and repair the file system.</source>
        <translation>请排空节点，用 smartctl 检查磁盘，并修复文件系统。</translation>
    </message>
    <message>
        <source>A RAID array lacks a disk</source>
        <translation>RAID 阵列缺少磁盘</translation>
    </message>
    <message>
        <source>Replace the failed disk, unless the array is being rebuilt.</source>
        <translation>除非阵列正在重建，否则请更换故障磁盘。</translation>
    </message>
    <message>
        <source>Users cannot write to /tmp</source>
        <translation>用户无法写入 /tmp</translation>
    </message>
    <message>
        <source>Run “chmod 1777 /tmp”.</source>
        <translation>请运行“chmod 1777 /tmp”。</translation>
    </message>
    <message>
        <source>The head node cannot run the check there: %1</source>
        <translation>头节点无法在该节点上运行检查：%1</translation>
    </message>
    <message>
        <source>The check began, and did not end within a minute.</source>
        <translation>检查已开始，但未在一分钟内结束。</translation>
    </message>
    <message>
        <source>No process is named %1, and nothing listens on port %2.</source>
        <translation>没有名为 %1 的进程，端口 %2 也无程序监听。</translation>
    </message>
    <message>
        <source>%1 has been stopped by a signal.</source>
        <translation>%1 已被信号暂停。</translation>
    </message>
    <message>
        <source>“munge -n” fails there.</source>
        <translation>“munge -n”在该节点上失败。</translation>
    </message>
    <message>
        <source>munged rejects a credential from the head node as invalid.</source>
        <translation>munged 认为来自头节点的凭据无效，予以拒绝。</translation>
    </message>
    <message>
        <source>getent gives no answer within 8 s.</source>
        <translation>getent 在 8 秒内无响应。</translation>
    </message>
    <message>
        <source>Process %1 (%2) of uid %3 has used %4% of a CPU for %5.</source>
        <translation>uid %3 的进程 %1（%2）占用单个 CPU 的 %4%，已持续 %5。</translation>
    </message>
    <message>
        <source>Process %1 (%2) has not run for at least %3.</source>
        <translation>进程 %1（%2）已至少 %3 未运行。</translation>
    </message>
    <message>
        <source>Process %1 (%2) has been sent SIGKILL, and still waits in the kernel.</source>
        <translation>已向进程 %1（%2）发送 SIGKILL，但它仍在内核中等待。</translation>
    </message>
    <message>
        <source>%1 files are open, and fs.file-max is %2.</source>
        <translation>已打开 %1 个文件，而 fs.file-max 为 %2。</translation>
    </message>
    <message>
        <source>Within the last hour, NHC logged: %1</source>
        <translation>过去一小时内，NHC 记录了：%1</translation>
    </message>
    <message>
        <source>The node does not answer the head node</source>
        <translation>节点不响应头节点</translation>
    </message>
    <message>
        <source>Check its power, console and network.</source>
        <translation>请检查其电源、控制台和网络。</translation>
    </message>
    <message>
        <source>A login hangs</source>
        <translation>登录卡住</translation>
    </message>
    <message>
        <source>The scheduler&apos;s daemon does not run</source>
        <translation>调度器的守护进程未运行</translation>
    </message>
    <message>
        <source>Read the end of its log, and start it.</source>
        <translation>请查看其日志末尾，然后启动它。</translation>
    </message>
    <message>
        <source>A service of HPC Pack does not run</source>
        <translation>HPC Pack 的某项服务未运行</translation>
    </message>
    <message>
        <source>Look at the node&apos;s event log, and start the service.</source>
        <translation>请查看节点的事件日志，然后启动该服务。</translation>
    </message>
    <message>
        <source>munged does not answer</source>
        <translation>munged 无响应</translation>
    </message>
    <message>
        <source>Check the owner and mode of its key, and start munged.</source>
        <translation>请检查其密钥的所有者和权限，然后启动 munged。</translation>
    </message>
    <message>
        <source>The munge key differs from the head node&apos;s</source>
        <translation>munge 密钥与头节点不同</translation>
    </message>
    <message>
        <source>Copy the cluster&apos;s key there, and restart munged and slurmd.</source>
        <translation>请将集群的密钥复制到该节点，并重启 munged 和 slurmd。</translation>
    </message>
    <message>
        <source>The clock differs from the head node&apos;s</source>
        <translation>时钟与头节点不一致</translation>
    </message>
    <message>
        <source>See “chronyc sources” for the servers that do not answer.</source>
        <translation>请用“chronyc sources”查看哪些服务器无响应。</translation>
    </message>
    <message>
        <source>Looking up a user or a host hangs</source>
        <translation>查询用户或主机时卡住</translation>
    </message>
    <message>
        <source>Check the LDAP, NIS and DNS servers, and sssd on the node.</source>
        <translation>请检查 LDAP、NIS 和 DNS 服务器，以及节点上的 sssd。</translation>
    </message>
    <message>
        <source>Compare “id USER” with the head node&apos;s, and check sssd or /etc/passwd on the node.</source>
        <translation>请将“id USER”的结果与头节点比较，并检查节点上的 sssd 或 /etc/passwd。</translation>
    </message>
    <message>
        <source>The controller&apos;s name cannot be resolved</source>
        <translation>无法解析控制器的名称</translation>
    </message>
    <message>
        <source>Add the name to /etc/hosts on the node, or fix its DNS.</source>
        <translation>请将该名称加入节点的 /etc/hosts，或修复其 DNS。</translation>
    </message>
    <message>
        <source>Start it, and enable it at boot.</source>
        <translation>请启动它，并设为开机启动。</translation>
    </message>
    <message>
        <source>The kernel differs from that of similar nodes</source>
        <translation>内核与同类节点不同</translation>
    </message>
    <message>
        <source>The operating system differs from that of similar nodes</source>
        <translation>操作系统与同类节点不同</translation>
    </message>
    <message>
        <source>HPC Pack&apos;s version differs from that of similar nodes</source>
        <translation>HPC Pack 版本与同类节点不同</translation>
    </message>
    <message>
        <source>The whole node has run out of memory</source>
        <translation>整个节点的内存曾耗尽</translation>
    </message>
    <message>
        <source>Check that its daemons survived, and confine jobs to the memory that they ask for.</source>
        <translation>请确认其守护进程仍在运行，并将作业限制在其请求的内存之内。</translation>
    </message>
    <message>
        <source>A job was killed at its own memory limit</source>
        <translation>作业因达到自身的内存上限而被终止</translation>
    </message>
    <message>
        <source>The job&apos;s owner can ask for more memory. The node needs nothing.</source>
        <translation>作业的所有者可以请求更多内存。节点无需处理。</translation>
    </message>
    <message>
        <source>Nearly all memory is in use, although no job runs</source>
        <translation>没有作业在运行，但内存几乎用尽</translation>
    </message>
    <message>
        <source>Look for files in /dev/shm, and for processes that jobs left behind.</source>
        <translation>请查找 /dev/shm 中的文件，以及作业遗留的进程。</translation>
    </message>
    <message>
        <source>A user&apos;s process is busy, although no job runs</source>
        <translation>没有作业在运行，但有用户进程在忙碌</translation>
    </message>
    <message>
        <source>Ask its owner, or end the process.</source>
        <translation>请询问其所有者，或结束该进程。</translation>
    </message>
    <message>
        <source>A process has been waiting for a device or a server since the last check</source>
        <translation>有进程自上次检查以来一直在等待设备或服务器</translation>
    </message>
    <message>
        <source>A process cannot be killed</source>
        <translation>有进程无法终止</translation>
    </message>
    <message>
        <source>The kernel has reported a blocked process</source>
        <translation>内核报告有进程被阻塞</translation>
    </message>
    <message>
        <source>A CPU has been stuck in the kernel</source>
        <translation>CPU 曾卡在内核中</translation>
    </message>
    <message>
        <source>If it happens again, drain the node and reboot it.</source>
        <translation>如果再次发生，请排空并重启节点。</translation>
    </message>
    <message>
        <source>The kernel or a driver has crashed</source>
        <translation>内核或驱动程序曾崩溃</translation>
    </message>
    <message>
        <source>Drain the node and reboot it.</source>
        <translation>请排空并重启节点。</translation>
    </message>
    <message>
        <source>The system&apos;s table of open files is full, or nearly</source>
        <translation>系统的打开文件表已满或将满</translation>
    </message>
    <message>
        <source>The site&apos;s Node Health Check fails</source>
        <translation>本站点的 Node Health Check 未通过</translation>
    </message>
    <message>
        <source>A GPU has logged an error that needs a reset</source>
        <translation>GPU 记录了需要重置的错误</translation>
    </message>
    <message>
        <source>A GPU has logged an NVLink error</source>
        <translation>GPU 记录了 NVLink 错误</translation>
    </message>
    <message>
        <source>A GPU has logged an error that needs a reboot</source>
        <translation>GPU 记录了需要重启节点的错误</translation>
    </message>
    <message>
        <source>A GPU has logged an error that needs a repair or an update</source>
        <translation>GPU 记录了需要维修或更新的错误</translation>
    </message>
    <message>
        <source>Drain the node, and look that Xid up in NVIDIA&apos;s catalogue.</source>
        <translation>请排空节点，并在 NVIDIA 的错误目录中查阅该 Xid。</translation>
    </message>
    <message>
        <source>A program has crashed on a GPU</source>
        <translation>有程序在 GPU 上崩溃</translation>
    </message>
    <message>
        <source>The job&apos;s owner can run it again, or debug it. The node needs nothing.</source>
        <translation>作业的所有者可以重新运行或调试它。节点无需处理。</translation>
    </message>
    <message>
        <source>Different programs crash on one GPU, and on no other</source>
        <translation>不同的程序都只在同一个 GPU 上崩溃</translation>
    </message>
    <message>
        <source>Drain the node, and test that GPU with “dcgmi diag”.</source>
        <translation>请排空节点，并用“dcgmi diag”测试该 GPU。</translation>
    </message>
    <message>
        <source>An NVSwitch has logged a fatal error</source>
        <translation>NVSwitch 记录了致命错误</translation>
    </message>
    <message>
        <source>Not fully checked: %1. %2</source>
        <translation>未完整检查：%1。%2</translation>
    </message>
    <message>
        <source>%1 ago, the kernel logged: %2</source>
        <translation>%1前，内核记录了：%2</translation>
    </message>
    <message>
        <source>The reading “%1” did not end in time.</source>
        <translation>读取“%1”未能按时结束。</translation>
    </message>
    <message>
        <source>nvidia-smi could not read some of a GPU&apos;s values.</source>
        <translation>nvidia-smi 无法读取某个 GPU 的部分数值。</translation>
    </message>
    <message>
        <source>This account may not read the kernel&apos;s log. It needs root, or the group systemd-journal or adm.</source>
        <translation>此账户无权读取内核日志。需要 root 权限，或属于 systemd-journal 或 adm 组。</translation>
    </message>
    <message>
        <source>Some error counters are above zero. The next check will show whether they rise.</source>
        <translation>部分错误计数器大于零。下次检查将显示它们是否增长。</translation>
    </message>
    <message>
        <source>%L1 of %L2 similar nodes have it.</source>
        <translation>%L2 个同类节点中有 %L1 个有此项。</translation>
    </message>
    <message>
        <source>%1, while %L3 of %L4 similar nodes have %2.</source>
        <translation>%1，而 %L4 个同类节点中有 %L3 个为 %2。</translation>
    </message>
    <message>
        <source>There are too few similar nodes to compare versions, sizes and links with.</source>
        <translation>同类节点太少，无法比较版本、容量和链路。</translation>
    </message>
    <message>
        <source>%1, while an earlier check found %2.</source>
        <translation>%1，而先前的检查结果为 %2。</translation>
    </message>
    <message>
        <source>The head node could not start the check of its nodes: %1</source>
        <translation>头节点无法启动对节点的检查：%1</translation>
    </message>
    <message>
        <source>Fix the configuration of clush, or check the nodes without clush.</source>
        <translation>请修正 clush 的配置，或不用 clush 检查节点。</translation>
    </message>
    <message>
        <source>It has no log file: its start was skipped or failed before it could log, unless somebody removed the file.</source>
        <translation>它没有日志文件：除非有人删除了该文件，否则就是启动被跳过，或在写日志之前就已失败。</translation>
    </message>
    <message>
        <source>Not checked: the health of %1. %2</source>
        <translation>未检查：%1 的健康状况。%2</translation>
    </message>
    <message>
        <source>One of the site&apos;s own checks fails</source>
        <translation>本站点的某项自定义检查未通过</translation>
    </message>
    <message>
        <source>Job %1 of %2 has priority %3, and asks for %4.</source>
        <translation>%2 的作业 %1 优先级为 %3，请求 %4。</translation>
    </message>
    <message>
        <source>Without --switches, the job may start sooner.</source>
        <translation>去掉 --switches，作业可能更早启动。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln socket(s) on each node</source>
        <translation>
            <numerusform>每个节点 %Ln 个 CPU 插槽</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on each socket</source>
        <translation>每个 CPU 插槽 %1</translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln task(s) on each socket</source>
        <translation>
            <numerusform>每个 CPU 插槽最多 %Ln 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln socket(s) of %1</source>
        <translation>
            <numerusform>%Ln 个 CPU 插槽，各有 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, after reservations</source>
        <translation>%1（扣除预留后）</translation>
    </message>
    <message>
        <source>Cores that job %1 could use are held by reservation %2.</source>
        <translation>作业 %1 可用的核被预留 %2 占用。</translation>
    </message>
    <message>
        <source>Checking nodes needs a connection to the cluster.</source>
        <translation>检查节点需要连接到集群。</translation>
    </message>
    <message>
        <source>Check &amp;Health…</source>
        <translation>检查健康状况(&amp;H)…</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>the mildest result of a health check</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Expected: %1. Result: %2</source>
        <translation>预期：%1。结果：%2</translation>
    </message>
    <message>
        <source>A check&apos;s name has up to 40 letters, digits, dots and dashes.</source>
        <translation>检查的名称最多 40 个字符，可用字母、数字、点和连字符。</translation>
    </message>
    <message>
        <source>There is a check named “%1” already.</source>
        <translation>已有名为“%1”的检查。</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>请先将其移除，或换一个名称。</translation>
    </message>
    <message>
        <source>The cluster has no check named “%1”.</source>
        <translation>该集群没有名为“%1”的检查。</translation>
    </message>
    <message>
        <source>exit status %1 with “%2” in the output</source>
        <translation>退出状态 %1，且输出包含“%2”</translation>
    </message>
    <message>
        <source>None of these nodes is powered up.</source>
        <translation>这些节点均未开机。</translation>
    </message>
    <message>
        <source>Run the check “%1” on %2</source>
        <translation>在 %2 上运行检查“%1”</translation>
    </message>
    <message>
        <source>A node passes if “%1” gives %2.</source>
        <translation>如果“%1”的结果为%2，则节点通过检查。</translation>
    </message>
    <message>
        <source>Nodes checked: %L1. With faults: %L2. With warnings: %L3. Could not be checked: %L4.</source>
        <translation>已检查的节点：%L1。有故障：%L2。有警告：%L3。无法检查：%L4。</translation>
    </message>
    <message>
        <source>These results are from between %1 and %2.</source>
        <translation>这些结果的检查时间在 %1 至 %2 之间。</translation>
    </message>
    <message>
        <source>No pair passed, so there is no good node to compare with. Check that the test works at all. The first pair gave: %1</source>
        <translation>没有节点对通过，因此没有可供比较的正常节点。请确认测试本身能正常运行。第一对的结果：%1</translation>
    </message>
    <message>
        <source>The test is slow on %1, but other jobs run there, which may be the cause. Test again on whole nodes.</source>
        <translation>测试在 %1 上较慢，但那里还有其他作业在运行，可能是它们所致。请独占节点后重新测试。</translation>
    </message>
    <message>
        <source>The test is slow on %1, but no node with the same cores, memory, GPUs and features has passed.</source>
        <translation>测试在 %1 上较慢，但核数、内存、GPU 和特性与之相同的节点也都没有通过。</translation>
    </message>
    <message>
        <source>%1 did far better (%L2) than the median (%L3), so most nodes may be slow. To find out, give the result that you expect.</source>
        <translation>%1 的结果（%L2）远好于中位数（%L3），因此可能大多数节点都慢。如需确认，请指定您预期的结果。</translation>
    </message>
    <message>
        <source>%1 and %2 did badly together twice, and each passes with another node. Look at the network between them.</source>
        <translation>%1 和 %2 配对时两次表现不佳，但各自与其他节点配对都能通过。请检查它们之间的网络。</translation>
    </message>
    <message>
        <source>Suspected, but not confirmed: %1.</source>
        <translation>可疑但未确认：%1。</translation>
    </message>
    <message>
        <source>Not tested, because a job did not run or gave no result: %1.</source>
        <translation>因作业未运行或没有结果而未测试：%1。</translation>
    </message>
    <message>
        <source>Every node passed the test. Only one link of each node was tried.</source>
        <translation>所有节点都通过了测试。每个节点只测试了一条链路。</translation>
    </message>
    <message>
        <source>No bad node or link was found</source>
        <translation>未发现故障节点或链路</translation>
    </message>
    <message numerus="yes">
        <source>Found %n bad link(s)</source>
        <translation>
            <numerusform>发现 %n 条故障链路</numerusform>
        </translation>
    </message>
    <message>
        <source>With good nodes</source>
        <translation>与正常节点配对</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or takes over %1.</source>
        <translation>如果测试失败或用时超过 %1，则该节点对算作表现不佳。</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or takes over %1% longer than the median.</source>
        <translation>如果测试失败，或用时比中位数长 %1% 以上，则该节点对算作表现不佳。</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or if the number after “%2” is over %1% above the median.</source>
        <translation>如果测试失败，或“%2”之后的数字比中位数高 %1% 以上，则该节点对算作表现不佳。</translation>
    </message>
    <message>
        <source>A pair does badly if the test fails, or if the number after “%2” is over %1% below the median.</source>
        <translation>如果测试失败，或“%2”之后的数字比中位数低 %1% 以上，则该节点对算作表现不佳。</translation>
    </message>
    <message>
        <source>Each job runs this on both of its nodes: %1</source>
        <translation>每个作业在其两个节点上都运行此命令：%1</translation>
    </message>
    <message>
        <source>Each job holds two nodes, and runs this once: %1</source>
        <translation>每个作业占用两个节点，并运行一次此命令：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) test all nodes at once. The commands shown are those of the first.</source>
        <translation>
            <numerusform>%Ln 个作业同时测试所有节点。显示的是第一个作业的命令。</numerusform>
        </translation>
    </message>
    <message>
        <source>A pairwise test must run on its two nodes.</source>
        <translation>成对测试必须在其两个节点上运行。</translation>
    </message>
    <message>
        <source>Test %1 in pairs</source>
        <translation>成对测试 %1</translation>
    </message>
    <message>
        <source>The test&apos;s jobs could not be cancelled. %1</source>
        <translation>无法取消测试的作业。%1</translation>
    </message>
    <message>
        <source>Repeat offenders</source>
        <translation>屡出问题的节点</translation>
    </message>
    <message>
        <source>Nodes with the most signs of trouble</source>
        <translation>问题迹象最多的节点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Days with health findings</source>
        <translation>健康检查发现问题的天数</translation>
    </message>
    <message>
        <source>Last reason</source>
        <translation>最近的原因</translation>
    </message>
    <message>
        <source>Checks that failed</source>
        <translation>未通过的检查</translation>
    </message>
    <message>
        <source>No node stands out in this period.</source>
        <translation>此期间没有明显异常的节点。</translation>
    </message>
    <message>
        <source>Nodes with points</source>
        <translation>被计分的节点</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Job %1 has no time limit to add to.</source>
        <translation>作业 %1 没有时限，无法在其基础上增加。</translation>
    </message>
    <message>
        <source>Grid Engine edits all waiting tasks of an array together.</source>
        <translation>Grid Engine 会一并编辑作业数组中所有等待的任务。</translation>
    </message>
    <message>
        <source>To edit them all, name job %1.</source>
        <translation>要全部编辑，请指定作业 %1。</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>适用于 %1</translation>
    </message>
    <message>
        <source>all jobs</source>
        <translation>所有作业</translation>
    </message>
    <message>
        <source>The cluster has no complex named “%1”.</source>
        <translation>集群中没有名为“%1”的 complex。</translation>
    </message>
    <message>
        <source>A limit cannot be below zero.</source>
        <translation>限制不能小于零。</translation>
    </message>
    <message>
        <source>A rule of a resource quota set needs at least one limit.</source>
        <translation>资源配额集的规则至少需要一项限制。</translation>
    </message>
    <message>
        <source>Give it a high limit instead.</source>
        <translation>请改为给它设一个较高的限制。</translation>
    </message>
    <message>
        <source>The cluster has no rule or host “%1”.</source>
        <translation>集群中没有规则或主机“%1”。</translation>
    </message>
    <message>
        <source>Unless a load sensor reports %1, jobs that ask for it can no longer run there.</source>
        <translation>除非有负载传感器报告 %1，否则请求它的作业将无法再在那里运行。</translation>
    </message>
    <message>
        <source>The set %1 is not enabled, so its limits do nothing.</source>
        <translation>配额集 %1 未启用，因此其限制不起作用。</translation>
    </message>
    <message>
        <source>An advance reservation of Grid Engine holds slots, and does not keep whole hosts empty. Disable the hosts in time, or use a calendar.</source>
        <translation>Grid Engine 的提前预留只保留槽位，不会让整台主机保持空闲。请及时禁用这些主机，或使用日历。</translation>
    </message>
    <message>
        <source>Grid Engine counts the memory for each slot of the job.</source>
        <translation>Grid Engine 按作业的每个槽位计算内存。</translation>
    </message>
    <message>
        <source>HPC Pack has no reservations. Take the nodes offline in time.</source>
        <translation>HPC Pack 没有预留功能。请及时将节点下线。</translation>
    </message>
    <message>
        <source>ClusterDeck makes no reservations on Moab. Use “mrsvctl -c”.</source>
        <translation>ClusterDeck 不在 Moab 上创建预留。请使用“mrsvctl -c”。</translation>
    </message>
    <message>
        <source>Moab counts the memory for each task of the job.</source>
        <translation>Moab 按作业的每个任务计算内存。</translation>
    </message>
    <message>
        <source>The memory is for each node of the job, as with --mem.</source>
        <translation>内存按作业的每个节点计算，与 --mem 相同。</translation>
    </message>
    <message>
        <source>The most MiB that a job gets for each CPU</source>
        <translation>作业每个 CPU 最多可获得的 MiB 数</translation>
    </message>
    <message>
        <source>The most MiB that a job gets on a node</source>
        <translation>作业在一个节点上最多可获得的 MiB 数</translation>
    </message>
    <message>
        <source>The weight of this factor in a job&apos;s priority</source>
        <translation>此因子在作业优先级中的权重</translation>
    </message>
    <message>
        <source>Weights of resources, such as CPU=1000,Mem=500</source>
        <translation>各资源的权重，例如 CPU=1000,Mem=500</translation>
    </message>
    <message>
        <source>After this time, past use counts half</source>
        <translation>经过此时长后，过去的用量按一半计算</translation>
    </message>
    <message>
        <source>Whether small jobs gain from the size factor</source>
        <translation>规模因子是否有利于小作业</translation>
    </message>
    <message>
        <source>How the factors are worked out</source>
        <translation>各因子的计算方式</translation>
    </message>
    <message>
        <source>By factors, or first come, first served</source>
        <translation>按因子排序，或先到先服务</translation>
    </message>
    <message>
        <source>How much the daemon logs</source>
        <translation>守护进程日志的详细程度</translation>
    </message>
    <message>
        <source>Seconds that a killed process has to end, before its node is drained</source>
        <translation>等待被终止的进程退出的秒数，超时则排空其节点</translation>
    </message>
    <message>
        <source>Seconds between SIGTERM and SIGKILL</source>
        <translation>SIGTERM 与 SIGKILL 之间的秒数</translation>
    </message>
    <message>
        <source>Seconds that a request may take</source>
        <translation>一个请求最多可用的秒数</translation>
    </message>
    <message>
        <source>Seconds of silence after which a node is marked as down</source>
        <translation>节点无响应多少秒后被标记为宕机</translation>
    </message>
    <message>
        <source>Seconds of silence after which the backup controller takes over</source>
        <translation>无响应多少秒后由备用控制器接管</translation>
    </message>
    <message>
        <source>Seconds that a job has to start on its node</source>
        <translation>等待作业在其节点上启动的秒数</translation>
    </message>
    <message>
        <source>Seconds that a prolog or epilog may run</source>
        <translation>prolog 或 epilog 最多可运行的秒数</translation>
    </message>
    <message>
        <source>Seconds for which the controller remembers a job that has ended</source>
        <translation>控制器保留已结束作业的秒数</translation>
    </message>
    <message>
        <source>One more than the highest index of a task</source>
        <translation>任务的最大索引加一</translation>
    </message>
    <message>
        <source>Jobs and tasks that the controller can hold</source>
        <translation>控制器可容纳的作业和任务数</translation>
    </message>
    <message>
        <source>Whether jobs may be requeued unless they say otherwise</source>
        <translation>作业未另行指定时是否可重新排队</translation>
    </message>
    <message>
        <source>Seconds between runs of the health check</source>
        <translation>两次健康检查之间的秒数</translation>
    </message>
    <message>
        <source>Whether a job over its partition&apos;s limits is refused at once</source>
        <translation>是否立即拒绝超出分区限制的作业</translation>
    </message>
    <message>
        <source>Options of scheduling and backfill, such as bf_window=20160,bf_continue</source>
        <translation>调度和回填的选项，例如 bf_window=20160,bf_continue</translation>
    </message>
    <message>
        <source>Whether small jobs may fill gaps</source>
        <translation>小作业是否可填补空隙</translation>
    </message>
    <message>
        <source>Seconds that a node has to boot</source>
        <translation>等待节点启动的秒数</translation>
    </message>
    <message>
        <source>Seconds that a node has to power down</source>
        <translation>等待节点关机的秒数</translation>
    </message>
    <message>
        <source>Nodes that are started in a minute</source>
        <translation>每分钟启动的节点数</translation>
    </message>
    <message>
        <source>Nodes that are powered down in a minute</source>
        <translation>每分钟关机的节点数</translation>
    </message>
    <message>
        <source>Idle seconds after which a node is powered down</source>
        <translation>节点空闲多少秒后关机</translation>
    </message>
    <message>
        <source>Nodes that stay up, such as c[1-4]:2</source>
        <translation>保持开机的节点，例如 c[1-4]:2</translation>
    </message>
    <message>
        <source>Time limit of one job</source>
        <translation>单个作业的时限</translation>
    </message>
    <message>
        <source>CPUs of each node that this partition may use</source>
        <translation>此分区在每个节点上可使用的 CPU 数</translation>
    </message>
    <message>
        <source>A host list, or ALL</source>
        <translation>主机列表，或 ALL</translation>
    </message>
    <message>
        <source>Whether jobs that name no partition go here</source>
        <translation>未指定分区的作业是否进入此分区</translation>
    </message>
    <message>
        <source>MiB, a little less than “slurmd -C” finds</source>
        <translation>MiB 数，应略小于“slurmd -C”检测到的值</translation>
    </message>
    <message>
        <source>Devices, such as gpu:a100:4</source>
        <translation>设备，例如 gpu:a100:4</translation>
    </message>
    <message>
        <source>Nodes of lower weight are used first</source>
        <translation>权重较低的节点优先使用</translation>
    </message>
    <message>
        <source>MiB of temporary space</source>
        <translation>临时空间的 MiB 数</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Give a number of MiB, or a size such as 4G.</source>
        <translation>请输入 MiB 数，或 4G 这样的大小。</translation>
    </message>
    <message>
        <source>Give minutes, H:MM:SS or D-HH:MM:SS, up to a year.</source>
        <translation>请输入分钟数、H:MM:SS 或 D-HH:MM:SS，最长一年。</translation>
    </message>
    <message>
        <source>A change of %1 can end running jobs or stop the controller, so ClusterDeck does not make it.</source>
        <translation>更改 %1 可能终止运行中的作业或使控制器停止，因此 ClusterDeck 不做此更改。</translation>
    </message>
    <message>
        <source>Make it by hand, in a maintenance window.</source>
        <translation>请在维护窗口内手动更改。</translation>
    </message>
    <message>
        <source>For a partition or for nodes, start with PartitionName=NAME or NodeName=HOSTLIST.</source>
        <translation>对于分区或节点，请以 PartitionName=NAME 或 NodeName=HOSTLIST 开头。</translation>
    </message>
    <message>
        <source>“%1” is not among the keys whose safe values ClusterDeck knows.</source>
        <translation>“%1”不在 ClusterDeck 已知其安全取值的键之列。</translation>
    </message>
    <message>
        <source>This account cannot read %1 on the head node.</source>
        <translation>此账户无法读取头节点上的 %1。</translation>
    </message>
    <message>
        <source>ClusterDeck edits a configuration of at most %1 files, of at most 4 MiB each.</source>
        <translation>ClusterDeck 可编辑的配置最多包含 %1 个文件，每个不超过 4 MiB。</translation>
    </message>
    <message>
        <source>checksum %1</source>
        <translation>校验和 %1</translation>
    </message>
    <message>
        <source>Somebody else is editing slurm.conf, or has just done so. Nothing was changed.</source>
        <translation>其他人正在编辑或刚刚编辑过 slurm.conf。未做任何更改。</translation>
    </message>
    <message>
        <source>The new file could not be written with the owner and mode of the old one. Nothing was changed.</source>
        <translation>无法按旧文件的所有者和权限写入新文件。未做任何更改。</translation>
    </message>
    <message>
        <source>Slurm cannot read the new file, so it was not put in place. Nothing was changed.</source>
        <translation>Slurm 无法读取新文件，因此没有用它替换旧文件。未做任何更改。</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, so the old file is back in place.</source>
        <translation>控制器未接受新设置，因此已还原旧文件。</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, and no longer answers. The old file is back in place. Start slurmctld now.</source>
        <translation>控制器未接受新设置，且不再响应。已还原旧文件。请立即启动 slurmctld。</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, and the old file could not be put back. Its copy is in the same folder.</source>
        <translation>控制器未接受新设置，且无法还原旧文件。其副本在同一文件夹中。</translation>
    </message>
    <message>
        <source>slurm.conf has no line %1=%2.</source>
        <translation>slurm.conf 中没有 %1=%2 这一行。</translation>
    </message>
    <message>
        <source>slurm.conf has more than one line %1=%2.</source>
        <translation>slurm.conf 中有多行 %1=%2。</translation>
    </message>
    <message>
        <source>The line of %1 cannot be split, because its %2 does not have one value for each node.</source>
        <translation>无法拆分 %1 所在的行，因为其 %2 的值与节点不是一一对应的。</translation>
    </message>
    <message>
        <source>Edit all of its nodes together, or split the line by hand.</source>
        <translation>请一并编辑该行的所有节点，或手动拆分该行。</translation>
    </message>
    <message>
        <source>Put %1 on a line of its own first.</source>
        <translation>请先将 %1 单独放在一行。</translation>
    </message>
    <message>
        <source>%1 needs something that slurm.conf does not define: %2.</source>
        <translation>%1 需要 slurm.conf 中未定义的内容：%2。</translation>
    </message>
    <message>
        <source>The DefaultTime of %1 would be above its MaxTime.</source>
        <translation>%1 的 DefaultTime 将超过其 MaxTime。</translation>
    </message>
    <message>
        <source>Set both together.</source>
        <translation>请同时设置两者。</translation>
    </message>
    <message>
        <source>The priority weights would add up to %L1, and a priority above 4,294,967,295 overflows.</source>
        <translation>优先级权重之和将达到 %L1，而优先级超过 4,294,967,295 就会溢出。</translation>
    </message>
    <message>
        <source>%1 needs a restart of the controller, and %2 only a reconfigure.</source>
        <translation>%1 需要重启控制器，而 %2 只需重新配置。</translation>
    </message>
    <message>
        <source>“%1” is not a value that ClusterDeck knows to be safe for %2.</source>
        <translation>ClusterDeck 无法确认“%1”是 %2 的安全取值。</translation>
    </message>
    <message>
        <source>%1 would still be %2, which it takes from a DEFAULT line.</source>
        <translation>%1 仍将是 %2，该值来自 DEFAULT 行。</translation>
    </message>
    <message>
        <source>These values are in %1 and the files that it includes.</source>
        <translation>这些值位于 %1 及其包含的文件中。</translation>
    </message>
    <message>
        <source>The file has these values already.</source>
        <translation>文件中已经是这些值。</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln setting(s).</source>
        <translation>
            <numerusform>这将更改 %Ln 项设置。</numerusform>
        </translation>
    </message>
    <message>
        <source>This account cannot replace %1. Apply this patch as root, and run “scontrol reconfigure”.</source>
        <translation>此账户无法替换 %1。请以 root 身份应用此补丁，然后运行“scontrol reconfigure”。</translation>
    </message>
    <message>
        <source>This host has only the copy of slurm.conf that the controller sends out.</source>
        <translation>此主机上只有控制器分发的 slurm.conf 副本。</translation>
    </message>
    <message>
        <source>To edit the file itself, connect to the controller&apos;s host.</source>
        <translation>要编辑文件本身，请连接到控制器主机。</translation>
    </message>
    <message>
        <source>Nothing was changed. First restart slurmctld to apply that edit, or take it back.</source>
        <translation>未做任何更改。请先重启 slurmctld 以应用那次编辑，或将其撤回。</translation>
    </message>
    <message>
        <source>“slurmd -C” finds only %1=%2 on %3, so Slurm would take that node out of service.</source>
        <translation>“slurmd -C”在 %3 上只检测到 %1=%2，因此 Slurm 会让该节点停止服务。</translation>
    </message>
    <message>
        <source>Take those nodes offline, and try again when they are empty.</source>
        <translation>请将这些节点下线，待其排空后重试。</translation>
    </message>
    <message>
        <source>the file has %1.</source>
        <translation>文件中有 %1。</translation>
    </message>
    <message>
        <source>the file adds or removes the nodes %1.</source>
        <translation>文件添加或移除了节点 %1。</translation>
    </message>
    <message>
        <source>a partition has the unknown nodes %1.</source>
        <translation>某个分区含有未知节点 %1。</translation>
    </message>
    <message>
        <source>Partition %1 is not in slurm.conf, so a reconfigure would remove it and end its jobs.</source>
        <translation>分区 %1 不在 slurm.conf 中，因此重新配置会移除它并终止其作业。</translation>
    </message>
    <message>
        <source>Nothing was changed. Add its line to the file, or wait until it has no jobs.</source>
        <translation>未做任何更改。请将它的配置行添加到文件中，或等到它没有作业时再试。</translation>
    </message>
    <message>
        <source>partition %1 is removed</source>
        <translation>分区 %1 将被移除</translation>
    </message>
    <message>
        <source>%1 of %2 goes from %3 to %4</source>
        <translation>%2 的 %1 将从 %3 变为 %4</translation>
    </message>
    <message>
        <source>partition %1 is added</source>
        <translation>分区 %1 将被添加</translation>
    </message>
    <message>
        <source>The controller sends the new file to the nodes that run without a copy of their own.</source>
        <translation>控制器会将新文件发送给没有自己副本的节点。</translation>
    </message>
    <message>
        <source>The file is on a shared file system, so the nodes that mount it get the edit too.</source>
        <translation>该文件位于共享文件系统上，因此挂载它的节点也会得到此次编辑。</translation>
    </message>
    <message>
        <source>The file is on a local disk of the head node. If nodes hold their own copies, copy it to them and reconfigure again. Until then they keep the old values, and the controller logs that their slurm.conf differs.</source>
        <translation>该文件位于头节点的本地磁盘上。如果节点有各自的副本，请将文件复制到这些节点并再次重新配置。在此之前，它们仍使用旧值，控制器也会在日志中记录它们的 slurm.conf 不一致。</translation>
    </message>
    <message>
        <source>Slurm checks the new file before it replaces the old one. A copy of the old one stays in its folder, under a hidden name that ends in “clusterdeck-before-%1”.</source>
        <translation>新文件会先经 Slurm 检查，再替换旧文件。旧文件的副本保留在原文件夹中，是名称以“clusterdeck-before-%1”结尾的隐藏文件。</translation>
    </message>
    <message>
        <source>The controller does not answer, so only the file is put back. Start slurmctld afterwards.</source>
        <translation>控制器无响应，因此只还原文件。之后请启动 slurmctld。</translation>
    </message>
    <message>
        <source>Then “scontrol reconfigure” runs. If the controller does not show the new values, the old file is put back.</source>
        <translation>随后运行“scontrol reconfigure”。如果控制器未显示新值，则还原旧文件。</translation>
    </message>
    <message>
        <source>A job&apos;s process took longer to end than UnkillableStepTimeout allowed, and has gone since.</source>
        <translation>某个作业的进程退出所用时间超过了 UnkillableStepTimeout 的限制，该进程现已退出。</translation>
    </message>
    <message>
        <source>Name an account, or an account and a user.</source>
        <translation>请指定一个账户，或一个账户和一个用户。</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, hyphens and underscores.</source>
        <translation>请使用字母、数字、点、连字符和下划线。</translation>
    </message>
    <message>
        <source>The accounting has %1 already.</source>
        <translation>记账中已有 %1。</translation>
    </message>
    <message>
        <source>An undo takes the account out of this cluster. Its name stays in sacctmgr&apos;s list of accounts.</source>
        <translation>撤销会将该账户从此集群中移除。其名称仍保留在 sacctmgr 的账户列表中。</translation>
    </message>
    <message>
        <source>The accounting shows no %1 on this cluster.</source>
        <translation>记账中没有此集群上的 %1。</translation>
    </message>
    <message>
        <source>Only the first %L1 waiting jobs were looked at.</source>
        <translation>只查看了前 %L1 个等待作业。</translation>
    </message>
    <message>
        <source>No limit is enforced on this cluster, because AccountingStorageEnforce lacks “limits”.</source>
        <translation>此集群不强制执行任何限制，因为 AccountingStorageEnforce 中没有“limits”。</translation>
    </message>
    <message>
        <source>%1 will be %2, inherited from %3.</source>
        <translation>%1 将为 %2，继承自 %3。</translation>
    </message>
    <message>
        <source>A QOS is the same on all clusters that share this accounting database.</source>
        <translation>同一个 QOS 在共用此记账数据库的所有集群上都相同。</translation>
    </message>
    <message>
        <source>With %1=%2, Slurm could end running jobs of %3, because AccountingStorageEnforce lacks “safe”.</source>
        <translation>设置 %1=%2 后，Slurm 可能终止 %3 正在运行的作业，因为 AccountingStorageEnforce 中没有“safe”。</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose a higher limit, or wait until those jobs have ended.</source>
        <translation>未做任何更改。请选择更高的限制，或等待这些作业结束。</translation>
    </message>
    <message>
        <source>ClusterDeck does not remove %1, which may have jobs, limits, users or accounts of its own.</source>
        <translation>ClusterDeck 不会移除 %1，因为它可能有自己的作业、限制、用户或账户。</translation>
    </message>
    <message>
        <source>Undo the later changes first, and let its jobs end.</source>
        <translation>请先撤销之后的更改，并等待其作业结束。</translation>
    </message>
    <message>
        <source>Give a whole number, a time such as 2-00:00:00, or a size such as 64G. “none” lifts a limit.</source>
        <translation>请输入整数、2-00:00:00 这样的时间或 64G 这样的大小。“none”表示取消限制。</translation>
    </message>
    <message>
        <source>“%1” does not name a resource that this cluster tracks.</source>
        <translation>“%1”不是此集群跟踪的资源。</translation>
    </message>
    <message>
        <source>Write it like %1=cpu=8. AccountingStorageTRES has: %2.</source>
        <translation>请写成 %1=cpu=8 这样的形式。AccountingStorageTRES 中有：%2。</translation>
    </message>
    <message>
        <source>Running jobs of each user</source>
        <translation>每个用户运行中的作业数</translation>
    </message>
    <message>
        <source>Running and waiting jobs of each user</source>
        <translation>每个用户运行中和等待中的作业数</translation>
    </message>
    <message>
        <source>For each user at once</source>
        <translation>每个用户同时可用的量</translation>
    </message>
    <message>
        <source>For one job</source>
        <translation>单个作业可用的量</translation>
    </message>
    <message>
        <source>Running jobs, all together</source>
        <translation>运行中的作业总数</translation>
    </message>
    <message>
        <source>For all running jobs together</source>
        <translation>所有运行中作业合计可用的量</translation>
    </message>
    <message>
        <source>Shares, or “parent”</source>
        <translation>份额，或“parent”</translation>
    </message>
    <message>
        <source>Running and waiting jobs, all together</source>
        <translation>运行中和等待中的作业总数</translation>
    </message>
    <message>
        <source>A budget, in minutes of use</source>
        <translation>用量预算，以分钟计</translation>
    </message>
    <message>
        <source>A budget of run time</source>
        <translation>运行时间预算</translation>
    </message>
    <message>
        <source>Running jobs of each account</source>
        <translation>每个账户运行中的作业数</translation>
    </message>
    <message>
        <source>Running and waiting jobs of each account</source>
        <translation>每个账户运行中和等待中的作业数</translation>
    </message>
    <message>
        <source>For each account at once</source>
        <translation>每个账户同时可用的量</translation>
    </message>
    <message>
        <source>For one job on each node</source>
        <translation>单个作业在每个节点上可用的量</translation>
    </message>
    <message>
        <source>Minutes of use by one job</source>
        <translation>单个作业的用量，以分钟计</translation>
    </message>
    <message>
        <source>The least that a job must ask for</source>
        <translation>作业必须请求的最小量</translation>
    </message>
    <message>
        <source>“%1” is not a limit that can be set here for %2.</source>
        <translation>“%1”不是可在此为 %2 设置的限制。</translation>
    </message>
    <message>
        <source>This cluster has no slurmdbd, so it has no QOS, accounts or limits on users.</source>
        <translation>此集群没有 slurmdbd，因此没有 QOS、账户或针对用户的限制。</translation>
    </message>
    <message>
        <source>The limits of partitions work without it.</source>
        <translation>分区的限制不需要它也能生效。</translation>
    </message>
    <message>
        <source>in account %1</source>
        <translation>属于账户 %1</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Set DefMemPerCPU=%1 in slurm.conf, which is each CPU&apos;s share of a node.</source>
        <translation>请在 slurm.conf 中设置 DefMemPerCPU=%1，即节点内存平均到每个 CPU 的量。</translation>
    </message>
    <message>
        <source>These settings live in slurm.conf, so no command sets them. ClusterDeck can write them there, as a permanent change.</source>
        <translation>这些设置位于 slurm.conf 中，无法用命令设置。ClusterDeck 可以将它们作为永久更改写入该文件。</translation>
    </message>
    <message>
        <source>Reservation %1 would start at %2, which has passed.</source>
        <translation>预留 %1 将于 %2 开始，但该时间已过。</translation>
    </message>
    <message>
        <source>Choose a later start.</source>
        <translation>请选择更晚的开始时间。</translation>
    </message>
    <message>
        <source>ClusterDeck cannot see whether jobs run in reservation %1.</source>
        <translation>ClusterDeck 无法得知预留 %1 中是否有作业在运行。</translation>
    </message>
    <message>
        <source>Job %1 runs in reservation %2, and would end with it.</source>
        <translation>作业 %1 正在预留 %2 中运行，会随预留一起结束。</translation>
    </message>
    <message>
        <source>Nothing was changed. Wait for the job, or cancel it.</source>
        <translation>未做任何更改。请等待该作业结束，或将其取消。</translation>
    </message>
    <message>
        <source>Job %1 waits for this reservation. Slurm will hold it, and an undo does not release it.</source>
        <translation>作业 %1 在等待此预留。Slurm 将搁置该作业，且撤销时不会释放它。</translation>
    </message>
    <message>
        <source>Slurm cannot reboot a node, because slurm.conf has no RebootProgram.</source>
        <translation>Slurm 无法重启节点，因为 slurm.conf 中没有 RebootProgram。</translation>
    </message>
    <message>
        <source>Write it like 2027-03-07T14:30, now, or now+2h.</source>
        <translation>请写成 2027-03-07T14:30、now 或 now+2h 这样的形式。</translation>
    </message>
    <message>
        <source>Job %1 has started.</source>
        <translation>作业 %1 已启动。</translation>
    </message>
    <message>
        <source>Job %1 has run for %2, so a time limit of %3 would end it now or within minutes.</source>
        <translation>作业 %1 已运行 %2，因此 %3 的时限会使它立即或在几分钟内终止。</translation>
    </message>
    <message>
        <source>Nothing was changed. If the job should end, cancel it.</source>
        <translation>未做任何更改。如果要结束该作业，请将其取消。</translation>
    </message>
    <message>
        <source>With this limit, job %1 can run into reservation %2, which starts at %3.</source>
        <translation>按此时限，作业 %1 可能运行到预留 %2 的时段内，该预留于 %3 开始。</translation>
    </message>
    <message>
        <source>Hold, release, requeue, cancel, edit or reorder jobs</source>
        <translation>搁置、释放、重新排队、取消、编辑作业或调整其顺序</translation>
    </message>
    <message>
        <source>For an orphaned or stuck job: do not wait for its nodes</source>
        <translation>用于孤立或卡住的作业：不等待其节点</translation>
    </message>
    <message>
        <source>Change their time limit, memory, queue, QOS or account</source>
        <translation>更改作业的时限、内存、队列、QOS 或账户</translation>
    </message>
    <message>
        <source>Such as 2h or 1-12:00:00; +2h adds to the present limit</source>
        <translation>例如 2h 或 1-12:00:00；+2h 表示在当前时限上增加</translation>
    </message>
    <message>
        <source>Such as 500M or 16G</source>
        <translation>例如 500M 或 16G</translation>
    </message>
    <message>
        <source>A queue, or partition</source>
        <translation>队列或分区</translation>
    </message>
    <message>
        <source>A QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>An account; on HPC Pack, the project</source>
        <translation>账户；在 HPC Pack 上为项目</translation>
    </message>
    <message>
        <source>Write the lines to slurm.conf, instead of printing them</source>
        <translation>将这些行写入 slurm.conf，而不是输出它们</translation>
    </message>
    <message>
        <source>Give at least one KEY=VALUE.</source>
        <translation>请至少提供一个 KEY=VALUE。</translation>
    </message>
    <message>
        <source>IN THE FILE</source>
        <translation>文件中的值</translation>
    </message>
    <message>
        <source>RUNNING</source>
        <translation>运行中的值</translation>
    </message>
    <message>
        <source>To see a line, name it: %1</source>
        <translation>要查看某一行，请指定它：%1</translation>
    </message>
    <message>
        <source>Show and edit slurm.conf</source>
        <translation>显示和编辑 slurm.conf</translation>
    </message>
    <message>
        <source>Show the file&apos;s values beside the running ones, or preview edits</source>
        <translation>并排显示文件中的值和运行中的值，或预览编辑</translation>
    </message>
    <message>
        <source>Edit the file, and have the controller read it</source>
        <translation>编辑文件，并让控制器读取它</translation>
    </message>
    <message>
        <source>Operation %1 (%2) was interrupted. To go on with it: clusterdeck-cli recover -c %3 --resume</source>
        <translation>操作 %1（%2）已中断。要继续，请运行：clusterdeck-cli recover -c %3 --resume</translation>
    </message>
    <message>
        <source>--permanent needs --weight or --by-cpus.</source>
        <translation>--permanent 需要与 --weight 或 --by-cpus 一起使用。</translation>
    </message>
    <message>
        <source>Write those weights to slurm.conf</source>
        <translation>将这些权重写入 slurm.conf</translation>
    </message>
    <message>
        <source>Fix: %1, with: %2</source>
        <translation>修复：%1，命令：%2</translation>
    </message>
    <message>
        <source>ClusterDeck has no remedy that it can apply to this finding.</source>
        <translation>ClusterDeck 没有可应用于此诊断结果的修复措施。</translation>
    </message>
    <message numerus="yes">
        <source>This finding has only %Ln remedy(s).</source>
        <translation>
            <numerusform>此诊断结果只有 %Ln 项修复措施。</numerusform>
        </translation>
    </message>
    <message>
        <source>With --remedy %1 instead: %2</source>
        <translation>若改用 --remedy %1：%2</translation>
    </message>
    <message>
        <source>Apply a finding&apos;s remedy, and check the finding again</source>
        <translation>应用诊断结果的修复措施，并再次检查该诊断结果</translation>
    </message>
    <message>
        <source>The id that diagnose prints, or a rule that has one finding</source>
        <translation>diagnose 输出的 ID，或只有一个诊断结果的规则</translation>
    </message>
    <message>
        <source>Which of its remedies; the first unless given</source>
        <translation>使用哪一项修复措施；默认为第一项</translation>
    </message>
    <message>
        <source>Take the finding from the answer of “why” about this job</source>
        <translation>从“why”对此作业的回答中获取诊断结果</translation>
    </message>
    <message>
        <source>Give one of --qos, --account, --quota and --host. --user needs --account, and --partition needs --user.</source>
        <translation>请提供 --qos、--account、--quota 和 --host 之一。--user 需要 --account，--partition 需要 --user。</translation>
    </message>
    <message>
        <source>IN FORCE</source>
        <translation>生效值</translation>
    </message>
    <message>
        <source>INHERITED FROM</source>
        <translation>继承自</translation>
    </message>
    <message>
        <source>IN USE</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Show and set the limits of QOS, accounts, users, quotas and hosts</source>
        <translation>显示和设置 QOS、账户、用户、配额和主机的限制</translation>
    </message>
    <message>
        <source>An account of Slurm</source>
        <translation>Slurm 的账户</translation>
    </message>
    <message>
        <source>A user in that account</source>
        <translation>该账户中的用户</translation>
    </message>
    <message>
        <source>That user&apos;s association for one partition</source>
        <translation>该用户在某个分区的关联</translation>
    </message>
    <message>
        <source>A QOS of Slurm</source>
        <translation>Slurm 的 QOS</translation>
    </message>
    <message>
        <source>A rule of a resource quota set of Grid Engine, by its name or number</source>
        <translation>Grid Engine 资源配额集中的规则，用名称或编号指定</translation>
    </message>
    <message>
        <source>A host of Grid Engine, or global</source>
        <translation>Grid Engine 的主机，或 global</translation>
    </message>
    <message>
        <source>Show the limits in force and their use, or preview edits</source>
        <translation>显示生效的限制及其用量，或预览编辑</translation>
    </message>
    <message>
        <source>Change limits or shares</source>
        <translation>更改限制或份额</translation>
    </message>
    <message>
        <source>Add an account, or add a user to an account</source>
        <translation>添加账户，或向账户添加用户</translation>
    </message>
    <message>
        <source>The account above a new account; root unless given</source>
        <translation>新账户的上级账户；默认为 root</translation>
    </message>
    <message>
        <source>So it was not run on %1.</source>
        <translation>因此未在 %1 上运行。</translation>
    </message>
    <message>
        <source>Take nodes offline, bring them online, reboot them, or run a command on them</source>
        <translation>将节点下线、上线、重启，或在其上运行命令</translation>
    </message>
    <message>
        <source>Give either nodes or --resume.</source>
        <translation>请提供节点或 --resume，二者择一。</translation>
    </message>
    <message>
        <source>To go on: clusterdeck-cli node reboot -c %1 --resume %2</source>
        <translation>要继续，请运行：clusterdeck-cli node reboot -c %1 --resume %2</translation>
    </message>
    <message>
        <source>It failed on %1.</source>
        <translation>在 %1 上失败。</translation>
    </message>
    <message>
        <source>Reboot or update nodes a few at a time, each when its jobs have ended</source>
        <translation>分批重启或更新节点，每个节点都等其作业结束后再处理</translation>
    </message>
    <message>
        <source>Nodes that are out of service at a time; 1 unless given</source>
        <translation>同时停止服务的节点数；默认为 1</translation>
    </message>
    <message>
        <source>Stop after so many nodes have failed; 1 unless given</source>
        <translation>失败的节点达到此数量即停止；默认为 1</translation>
    </message>
    <message>
        <source>Only run the command</source>
        <translation>只运行命令</translation>
    </message>
    <message>
        <source>Return a node to service as soon as the scheduler hears from it</source>
        <translation>调度器一收到节点的响应，就让其恢复服务</translation>
    </message>
    <message>
        <source>Restart the scheduler&apos;s daemon on nodes</source>
        <translation>重启节点上调度器的守护进程</translation>
    </message>
    <message>
        <source>Give --nodes, --start and --duration.</source>
        <translation>请提供 --nodes、--start 和 --duration。</translation>
    </message>
    <message>
        <source>no time limit</source>
        <translation>无时限</translation>
    </message>
    <message>
        <source>ENDS BY</source>
        <translation>最晚结束时间</translation>
    </message>
    <message>
        <source>EMPTY BY</source>
        <translation>最晚排空时间</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>A notice for the users:</source>
        <translation>给用户的通知：</translation>
    </message>
    <message>
        <source>Give --nodes, --start or --duration.</source>
        <translation>请提供 --nodes、--start 或 --duration。</translation>
    </message>
    <message>
        <source>Plan maintenance, and create, move or delete reservations</source>
        <translation>规划维护，以及创建、移动或删除预留</translation>
    </message>
    <message>
        <source>Such as n[01-04],gpu2, or ALL</source>
        <translation>例如 n[01-04],gpu2，或 ALL</translation>
    </message>
    <message>
        <source>Such as 2027-03-07T14:30 in this computer&apos;s time zone, now, or now+2h</source>
        <translation>例如 2027-03-07T14:30（本机时区）、now 或 now+2h</translation>
    </message>
    <message>
        <source>Such as 90m, 2h or 1-12:00:00</source>
        <translation>例如 90m、2h 或 1-12:00:00</translation>
    </message>
    <message>
        <source>Show the jobs that would overlap a window, and a notice for the users</source>
        <translation>显示会与窗口重叠的作业，以及给用户的通知</translation>
    </message>
    <message>
        <source>Keep nodes free of jobs for a time</source>
        <translation>让节点在一段时间内不运行作业</translation>
    </message>
    <message>
        <source>Mark it as maintenance, which may overlap other reservations</source>
        <translation>将其标记为维护，可与其他预留重叠</translation>
    </message>
    <message>
        <source>Who may run jobs in it; root unless given</source>
        <translation>谁可以在其中运行作业；默认为 root</translation>
    </message>
    <message>
        <source>Change its start, its duration or its nodes</source>
        <translation>更改其开始时间、时长或节点</translation>
    </message>
    <message>
        <source>Give its nodes back</source>
        <translation>释放其节点</translation>
    </message>
    <message>
        <source>On Slurm, make the change in slurm.conf, so that it lasts</source>
        <translation>在 Slurm 上，将更改写入 slurm.conf，使其持久有效</translation>
    </message>
    <message>
        <source>Edit job %1</source>
        <translation>编辑作业 %1</translation>
    </message>
    <message>
        <source>A batch failed, so the command was not run on %1.</source>
        <translation>有一批失败，因此未在 %1 上运行该命令。</translation>
    </message>
    <message>
        <source>Limits and Accounts…</source>
        <translation>限制和账户…</translation>
    </message>
    <message>
        <source>Edit slurm.conf…</source>
        <translation>编辑 slurm.conf…</translation>
    </message>
    <message>
        <source>Plan Maintenance…</source>
        <translation>规划维护…</translation>
    </message>
    <message>
        <source>Reboot or Update…</source>
        <translation>重启或更新…</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>对文件的更改</translation>
    </message>
    <message>
        <source>time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>time limit %1</source>
        <translation>时限 %1</translation>
    </message>
    <message>
        <source>no reservation</source>
        <translation>无预留</translation>
    </message>
    <message>
        <source>%1 from %2 until %3</source>
        <translation>%1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Start the scheduler&apos;s daemon on %1</source>
        <translation>启动 %1 上调度器的守护进程</translation>
    </message>
    <message>
        <source>Clear the error of job %1</source>
        <translation>清除作业 %1 的错误</translation>
    </message>
    <message>
        <source>Set %1 in the configuration file</source>
        <translation>在配置文件中设置 %1</translation>
    </message>
    <message>
        <source>Delete job %1 by force</source>
        <translation>强制删除作业 %1</translation>
    </message>
    <message>
        <source>Requeue job %1 by force</source>
        <translation>强制将作业 %1 重新排队</translation>
    </message>
    <message>
        <source>Grow group %1 to %2 nodes at once</source>
        <translation>立即将伸缩组 %1 扩容到 %2 个节点</translation>
    </message>
    <message>
        <source>Undo operation %1</source>
        <translation>撤销操作 %1</translation>
    </message>
    <message>
        <source>In force: %1, from %2</source>
        <translation>生效值：%1，来自 %2</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>已用：%1</translation>
    </message>
    <message>
        <source>There is no finding “%1” now. It may have gone, or be about other nodes or jobs by now.</source>
        <translation>现在没有诊断结果“%1”。它可能已消失，或现已涉及其他节点或作业。</translation>
    </message>
    <message>
        <source>That rule has several findings. Name one: %1</source>
        <translation>该规则有多个诊断结果。请指定一个：%1</translation>
    </message>
    <message>
        <source>Checked again: the finding has gone.</source>
        <translation>已再次检查：该诊断结果已消失。</translation>
    </message>
    <message>
        <source>Checked again: the finding has not gone yet.</source>
        <translation>已再次检查：该诊断结果尚未消失。</translation>
    </message>
    <message>
        <source>It is not known whether the finding has gone. %1</source>
        <translation>无法确定该诊断结果是否已消失。%1</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory with its unit.</source>
        <translation>“%1”不是带单位的内存大小。</translation>
    </message>
    <message>
        <source>Write it like 500M or 16G.</source>
        <translation>请写成 500M 或 16G 这样的形式。</translation>
    </message>
    <message>
        <source>Give a time limit, an amount of memory, a queue, a QOS or an account.</source>
        <translation>请提供时限、内存大小、队列、QOS 或账户。</translation>
    </message>
    <message>
        <source>On this scheduler, a job&apos;s %1 cannot be changed.</source>
        <translation>在此调度器上，无法更改作业的%1。</translation>
    </message>
    <message>
        <source>No node has %1 of memory, so these jobs could not start.</source>
        <translation>没有节点具有 %1 内存，因此这些作业将无法启动。</translation>
    </message>
    <message>
        <source>Job %1 is neither orphaned nor stuck, so no force is needed.</source>
        <translation>作业 %1 既非孤立作业，也没有卡住，因此无需强制操作。</translation>
    </message>
    <message>
        <source>Cancel or requeue it in the ordinary way, which also ends its processes.</source>
        <translation>请按常规方式取消它或将它重新排队，这样也会终止其进程。</translation>
    </message>
    <message>
        <source>Job %1 has not been cancelled yet.</source>
        <translation>作业 %1 尚未被取消。</translation>
    </message>
    <message>
        <source>Cancel it in the ordinary way first.</source>
        <translation>请先按常规方式取消它。</translation>
    </message>
    <message>
        <source>Take the node offline, and try again when its other jobs have ended.</source>
        <translation>请将节点下线，待其上的其他作业结束后重试。</translation>
    </message>
    <message>
        <source>%1 stays down. Reboot it before you bring it online.</source>
        <translation>%1 将保持宕机状态。请先重启再将其上线。</translation>
    </message>
    <message>
        <source>“%1” could mean seconds, minutes or hours.</source>
        <translation>“%1”可能表示秒、分钟或小时。</translation>
    </message>
    <message>
        <source>Write it like 90m, 2h, 2:30:00 or 1-12:00:00.</source>
        <translation>请写成 90m、2h、2:30:00 或 1-12:00:00 这样的形式。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a queue, QOS or account.</source>
        <translation>“%1”不是队列、QOS 或账户的名称。</translation>
    </message>
    <message>
        <source>Job %1 has started, and the scheduler no longer lets this be changed.</source>
        <translation>作业 %1 已启动，调度器不再允许更改此项。</translation>
    </message>
    <message>
        <source>Job %1 has started, so it keeps its memory, queue, QOS and account.</source>
        <translation>作业 %1 已启动，因此其内存、队列、QOS 和账户保持不变。</translation>
    </message>
    <message>
        <source>This scheduler cannot do that by force.</source>
        <translation>此调度器无法强制执行该操作。</translation>
    </message>
    <message>
        <source>This does not stop the job&apos;s processes on %1. If they still run, they keep their files and licences, and a second run may write to the same files.</source>
        <translation>这不会停止该作业在 %1 上的进程。如果进程仍在运行，它们会继续占用文件和许可证，再次运行的作业可能会写入相同的文件。</translation>
    </message>
    <message>
        <source>Job %1 is being deleted, so it cannot be requeued.</source>
        <translation>作业 %1 正在被删除，因此无法重新排队。</translation>
    </message>
    <message>
        <source>The daemon runs on %1, but the scheduler has not heard from it within %2.</source>
        <translation>守护进程已在 %1 上运行，但调度器在 %2 内未收到它的响应。</translation>
    </message>
    <message>
        <source>Diagnose the cluster to find out why.</source>
        <translation>请诊断集群以查明原因。</translation>
    </message>
    <message>
        <source>Restart %1 on %2</source>
        <translation>重启 %2 上的 %1</translation>
    </message>
    <message>
        <source>Running jobs go on.</source>
        <translation>运行中的作业会继续运行。</translation>
    </message>
    <message>
        <source>The cluster has no reservation named %1.</source>
        <translation>集群中没有名为 %1 的预留。</translation>
    </message>
    <message>
        <source>The reservation would end at %1, which has passed.</source>
        <translation>该预留将于 %1 结束，但该时间已过。</translation>
    </message>
    <message>
        <source>From now on, a job starts on these nodes only if its time limit ends before %1.</source>
        <translation>从现在起，只有时限在 %1 之前到期的作业才会在这些节点上启动。</translation>
    </message>
    <message>
        <source>No running job reaches into this window.</source>
        <translation>没有运行中的作业会持续到此窗口内。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln running job(s) may reach into this window, and a reservation does not end them: job(s) %1.</source>
        <translation>
            <numerusform>有 %Ln 个运行中的作业可能持续到此窗口内，而预留不会终止它们：作业 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster %1 will be down for maintenance from %2 until %3.</source>
        <translation>集群 %1 将于 %2 至 %3 停机维护。</translation>
    </message>
    <message>
        <source>These nodes of the cluster %1 will be down for maintenance from %2 until %3: %4.</source>
        <translation>集群 %1 的以下节点将于 %2 至 %3 停机维护：%4。</translation>
    </message>
    <message>
        <source>You can go on submitting jobs. A job that could not finish before the maintenance will wait until it is over, or run on other nodes. With a shorter time limit, your job may start sooner.</source>
        <translation>您可以继续提交作业。无法在维护前完成的作业将等到维护结束，或在其他节点上运行。缩短时限可能会让您的作业更早启动。</translation>
    </message>
    <message>
        <source>These jobs may still be running when the maintenance begins, so please save their work before then: %1.</source>
        <translation>以下作业在维护开始时可能仍在运行，请在此之前保存其工作成果：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be used as a name.</source>
        <translation>“%1”不能用作名称。</translation>
    </message>
    <message>
        <source>The cluster has a reservation named %1 already.</source>
        <translation>集群中已有名为 %1 的预留。</translation>
    </message>
    <message>
        <source>Move that reservation, or choose another name.</source>
        <translation>请移动该预留，或另选一个名称。</translation>
    </message>
    <message>
        <source>Reserve %1 for maintenance, as %2</source>
        <translation>预留 %1 用于维护，名称为 %2</translation>
    </message>
    <message>
        <source>Reserve %1, as %2</source>
        <translation>预留 %1，名称为 %2</translation>
    </message>
    <message>
        <source>Reservation %1 has begun, so its start cannot be moved.</source>
        <translation>预留 %1 已开始，因此无法更改其开始时间。</translation>
    </message>
    <message>
        <source>Change its duration, or delete it and make a new one.</source>
        <translation>请更改其时长，或删除后重新创建。</translation>
    </message>
    <message>
        <source>Change only its times here.</source>
        <translation>请在此只更改其时间。</translation>
    </message>
    <message>
        <source>Move reservation %1</source>
        <translation>移动预留 %1</translation>
    </message>
    <message>
        <source>Delete reservation %1</source>
        <translation>删除预留 %1</translation>
    </message>
    <message>
        <source>%1 is the head node, which ClusterDeck does not reboot.</source>
        <translation>%1 是头节点，ClusterDeck 不会重启它。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请将其排除。</translation>
    </message>
    <message>
        <source>%1 shares the machine %2 with other nodes, whose jobs a reboot would end.</source>
        <translation>%1 与其他节点共用机器 %2，重启会终止那些节点上的作业。</translation>
    </message>
    <message>
        <source>When empty, run the command on %1</source>
        <translation>排空后在 %1 上运行命令</translation>
    </message>
    <message>
        <source>When empty, reboot %1</source>
        <translation>排空后重启 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) at a time are taken out of service. Their jobs finish undisturbed. The commands shown are those for the first nodes.</source>
        <translation>
            <numerusform>每次让 %Ln 个节点停止服务。其上的作业会不受干扰地运行完毕。所示命令是用于第一批节点的。</numerusform>
        </translation>
    </message>
    <message>
        <source>A node has %1 to come back with a new boot time.</source>
        <translation>节点须在 %1 内恢复，并报告新的启动时间。</translation>
    </message>
    <message>
        <source>Health is not checked. A node returns to service as soon as the scheduler hears from it.</source>
        <translation>不检查健康状况。调度器一收到节点的响应，节点就恢复服务。</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln failed node(s), no further node is begun. A node that fails stays out of service.</source>
        <translation>
            <numerusform>%Ln 个节点失败后，不再开始处理其他节点。失败的节点保持停止服务状态。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %1. %2</source>
        <translation>已跳过：%1。%2</translation>
    </message>
    <message>
        <source>No node is left to work on.</source>
        <translation>没有剩余的节点可处理。</translation>
    </message>
    <message>
        <source>Jobs run on %1 now, some without a time limit.</source>
        <translation>%1 上目前有作业在运行，其中一些没有时限。</translation>
    </message>
    <message>
        <source>Jobs run on %1 now, until %2 at the latest.</source>
        <translation>%1 上目前有作业在运行，最晚到 %2 结束。</translation>
    </message>
    <message>
        <source>Reboot %1</source>
        <translation>重启 %1</translation>
    </message>
    <message>
        <source>Run “%1” on %2, and reboot them</source>
        <translation>在 %2 上运行“%1”，然后重启这些节点</translation>
    </message>
    <message>
        <source>Run “%1” on %2, each when it is empty</source>
        <translation>在 %2 各自排空后，于其上运行“%1”</translation>
    </message>
    <message>
        <source>Operation %1 is not a rolling reboot of this cluster that stopped early.</source>
        <translation>操作 %1 不是此集群上提前停止的滚动重启。</translation>
    </message>
    <message>
        <source>No node gets the command or the reboot a second time.</source>
        <translation>不会对任何节点重复运行命令或重复重启。</translation>
    </message>
    <message>
        <source>Nodes done: %L1 of %L2. Failed: %L3. Skipped: %L4.</source>
        <translation>已完成的节点：%L1 个，共 %L2 个。失败：%L3。跳过：%L4。</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>draining</source>
        <translation>排空中</translation>
    </message>
    <message>
        <source>running the command</source>
        <translation>正在运行命令</translation>
    </message>
    <message>
        <source>command finished</source>
        <translation>命令已完成</translation>
    </message>
    <message>
        <source>rebooting</source>
        <translation>正在重启</translation>
    </message>
    <message>
        <source>checking health</source>
        <translation>正在检查健康状况</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>It is not known whether the command finished. The node stays out of service.</source>
        <translation>无法确定命令是否已完成。该节点保持停止服务状态。</translation>
    </message>
    <message>
        <source>The command ended with: %1. The node stays out of service.</source>
        <translation>命令的结束状态：%1。该节点保持停止服务状态。</translation>
    </message>
    <message>
        <source>The reboot was refused: %1</source>
        <translation>重启被拒绝：%1</translation>
    </message>
    <message numerus="yes">
        <source>It runs on %Ln node(s) at a time, and stops after a batch in which it fails.</source>
        <translation>
            <numerusform>命令每次在 %Ln 个节点上运行，某一批中出现失败后即停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler keeps this change by itself.</source>
        <translation>调度器会自行保留此更改。</translation>
    </message>
    <message>
        <source>A change cannot be both temporary and permanent.</source>
        <translation>一项更改不能既是临时的又是永久的。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>held back by %1</source>
        <translation>受阻于 %1</translation>
    </message>
    <message>
        <source>%1 of %2 tasks fit into %3</source>
        <translation>%2 个任务中有 %1 个在 %3 的范围内</translation>
    </message>
    <message>
        <source>On this scheduler, ClusterDeck edits only the limits of queues.</source>
        <translation>在此调度器上，ClusterDeck 只编辑队列的限制。</translation>
    </message>
    <message>
        <source>This scheduler has no way of its own to reboot a node.</source>
        <translation>此调度器自身没有重启节点的方式。</translation>
    </message>
    <message>
        <source>Give a reboot command to run on each node, such as “sudo -n shutdown -r now”.</source>
        <translation>请提供要在每个节点上运行的重启命令，例如“sudo -n shutdown -r now”。</translation>
    </message>
    <message>
        <source>ClusterDeck does not write this edit, and gives a patch instead.</source>
        <translation>ClusterDeck 不会写入此修改，而是给出一个补丁。</translation>
    </message>
    <message>
        <source>The jobs on %1 hold %2, which is more than RealMemory=%3.</source>
        <translation>%1 上的作业占用 %2，超过了 RealMemory=%3。</translation>
    </message>
    <message>
        <source>Jobs will get less than half of the memory that they can have on %1 now.</source>
        <translation>作业能获得的内存将不到目前在 %1 上可用内存的一半。</translation>
    </message>
    <message>
        <source>%1 names something that the cluster does not have: %2.</source>
        <translation>%1 中有集群里不存在的名称：%2。</translation>
    </message>
    <message>
        <source>A reconfigure could end jobs, because %1.</source>
        <translation>重新配置可能会终止作业，因为 %1。</translation>
    </message>
    <message>
        <source>Nothing was changed. First make the file and the running partition agree.</source>
        <translation>未做任何更改。请先使文件与正在运行的分区一致。</translation>
    </message>
    <message>
        <source>Somebody has set %1=%2 on partition %3, and a reconfigure would take that back.</source>
        <translation>有人在分区 %3 上设置了 %1=%2，重新配置会撤销该设置。</translation>
    </message>
    <message>
        <source>slurm.conf marks %1 as DOWN, so a reconfigure would end the jobs there.</source>
        <translation>slurm.conf 将 %1 标记为 DOWN，因此重新配置会终止那里的作业。</translation>
    </message>
    <message>
        <source>%1 is drained, as the file says</source>
        <translation>%1 将按文件的规定被排空</translation>
    </message>
    <message>
        <source>The head node knows no user named %1. Check the spelling.</source>
        <translation>头节点上没有名为 %1 的用户。请检查拼写。</translation>
    </message>
    <message>
        <source>Reservation %1 ends at %2, and Slurm then ends its jobs, whatever their time limit. Extend the reservation too.</source>
        <translation>预留 %1 将于 %2 结束，届时 Slurm 会终止其中的作业，无论其时间限制是多少。请同时延长该预留。</translation>
    </message>
    <message>
        <source>QOS %1 allows a job only %2, which is less than this time limit.</source>
        <translation>QOS %1 只允许作业运行 %2，少于此时间限制。</translation>
    </message>
    <message>
        <source>In account %1, %2 may not use QOS %3, but only: %4.</source>
        <translation>在账户 %1 中，%2 不能使用 QOS %3，只能使用：%4。</translation>
    </message>
    <message>
        <source>Apply the patch by hand.</source>
        <translation>请手动应用该补丁。</translation>
    </message>
    <message>
        <source>The daemon is only started where it is not running, because a restart could end jobs.</source>
        <translation>仅在守护进程未运行的节点上启动它，因为重启可能会终止作业。</translation>
    </message>
    <message>
        <source>%1 goes back to its default.</source>
        <translation>%1 将恢复为默认值。</translation>
    </message>
    <message>
        <source>Not checked: the health of %1, which did not answer.</source>
        <translation>未检查：%1 的健康状况，因为没有应答。</translation>
    </message>
    <message>
        <source>The AWS profile must exist for this account on the head node.</source>
        <translation>头节点上的此账户必须有该 AWS 配置文件。</translation>
    </message>
    <message>
        <source>The account needs to be a manager (qconf -am), or to have sudo.</source>
        <translation>该账户需要是管理员（qconf -am），或能使用 sudo。</translation>
    </message>
    <message>
        <source>The cell&apos;s files cannot be read on the head node. %1</source>
        <translation>无法在头节点上读取该 cell 的文件。%1</translation>
    </message>
    <message>
        <source>act_qmaster there names %1 as the master, but the master is %2.</source>
        <translation>该主机上的 act_qmaster 将 %1 指定为主控服务所在主机，而实际是 %2。</translation>
    </message>
    <message>
        <source>The host answers ssh and sge_execd runs there. If the master has only just started, the host will report within minutes.</source>
        <translation>该主机响应 ssh，且 sge_execd 正在运行。如果主控服务刚刚启动，该主机会在几分钟内上报。</translation>
    </message>
    <message>
        <source>The daemon&apos;s port is taken by another program.</source>
        <translation>守护进程的端口被另一个程序占用。</translation>
    </message>
    <message>
        <source>The daemon cannot write its files.</source>
        <translation>守护进程无法写入自己的文件。</translation>
    </message>
    <message>
        <source>Check the space, inodes and permissions of the folder that the log names.</source>
        <translation>请检查日志所指目录的空间、inode 和权限。</translation>
    </message>
    <message>
        <source>The job&apos;s output should say why. Clearing the error runs the job again.</source>
        <translation>作业的输出应会说明原因。清除错误后作业会再次运行。</translation>
    </message>
    <message>
        <source>For all queues on this host together</source>
        <translation>该主机上所有队列合计</translation>
    </message>
    <message>
        <source>the host&apos;s own slot limit, in its complex_values, leaves %1 free for all queues together</source>
        <translation>受主机 complex_values 中自身的槽位限制，所有队列合计只剩 %1</translation>
    </message>
    <message>
        <source>An administrator can add it with “qconf -aattr queue pe_list %1 %2”, or the owner can choose another parallel environment.</source>
        <translation>管理员可用“qconf -aattr queue pe_list %1 %2”添加，或由所有者另选一个并行环境。</translation>
    </message>
    <message>
        <source>You can choose another parallel environment, or ask an administrator to add this one to a queue.</source>
        <translation>您可以另选一个并行环境，或请管理员将此并行环境添加到队列。</translation>
    </message>
    <message>
        <source>An access list does not allow job %1 of user %2 to run in %3.</source>
        <translation>访问列表不允许用户 %2 的作业 %1 在 %3 中运行。</translation>
    </message>
    <message>
        <source>The owner can add the request with “-l”. It is required because “qconf -sc” shows %1 as FORCED. An administrator can change FORCED to YES.</source>
        <translation>所有者可用“-l”添加该请求。之所以必须请求，是因为“qconf -sc”中 %1 为 FORCED。管理员可将 FORCED 改为 YES。</translation>
    </message>
    <message>
        <source>Raise the limit with “qconf -mconf”. An array counts as one job.</source>
        <translation>请用“qconf -mconf”调高该限制。一个作业数组计为一个作业。</translation>
    </message>
    <message>
        <source>Grid Engine has reached its limit on the number of jobs</source>
        <translation>Grid Engine 的作业数已达上限</translation>
    </message>
    <message>
        <source>The job&apos;s host reported no usage, so the exit status means nothing. This happens when a job is deleted by force.</source>
        <translation>作业所在主机未报告用量，因此退出状态没有意义。作业被强制删除时就会如此。</translation>
    </message>
    <message>
        <source>The job&apos;s queue instance is suspended, either directly or by another queue whose subordinate_list names it.</source>
        <translation>作业的队列实例已挂起：或是被直接挂起，或是被另一个将其列入 subordinate_list 的队列挂起。</translation>
    </message>
    <message>
        <source>If the host will not come back, “qdel -f %1” deletes the job by force. “qmod -f -rj %1” reschedules the job, unless it is being deleted. Neither command stops the job&apos;s processes: if the host is only cut off, they keep running, and a second run may write to the same files.</source>
        <translation>如果主机不会恢复，可用“qdel -f %1”强制删除作业。“qmod -f -rj %1”可重新调度作业，除非作业正在删除中。两条命令都不会停止作业的进程：如果主机只是失联，进程会继续运行，第二次运行可能写入相同的文件。</translation>
    </message>
    <message>
        <source>Grid Engine does not store a reason, so the reason is kept only in ClusterDeck&apos;s log.</source>
        <translation>Grid Engine 不保存原因，因此原因只记录在 ClusterDeck 的日志中。</translation>
    </message>
    <message>
        <source>This is the POSIX priority of the whole job. A higher priority goes first.</source>
        <translation>这是整个作业的 POSIX 优先级。值越高越优先。</translation>
    </message>
    <message>
        <source>Disable H&amp;osts…</source>
        <translation>禁用主机(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;nable Hosts…</source>
        <translation>启用主机(&amp;N)…</translation>
    </message>
    <message>
        <source>Job %1 by itself asks for more than rule %2 of the resource quotas allows.</source>
        <translation>仅作业 %1 自身的请求就超出了资源配额规则 %2 允许的量。</translation>
    </message>
    <message>
        <source>it is not the expected kind of document</source>
        <translation>不是预期的文档类型</translation>
    </message>
    <message>
        <source>clusrun needs a cluster administrator, whose run-as password is stored with “hpccred setcreds”.</source>
        <translation>clusrun 需要集群管理员账户，且已用“hpccred setcreds”保存其运行身份密码。</translation>
    </message>
    <message>
        <source>HPC Pack lists the node as unreachable.</source>
        <translation>HPC Pack 将该节点列为不可达。</translation>
    </message>
    <message>
        <source>clusrun got no answer from the node.</source>
        <translation>clusrun 未收到该节点的响应。</translation>
    </message>
    <message>
        <source>HPC Pack has no setting for the minimum. To keep a minimum of %1, put that many nodes in a node group that ExcludeNodeGroups names.</source>
        <translation>HPC Pack 没有最小值设置。如需保持最少 %1 个节点运行，请将相应数量的节点放入 ExcludeNodeGroups 指定的节点组。</translation>
    </message>
    <message>
        <source>HPC Pack has no setting for the maximum. For a maximum of %1, add or remove Azure nodes in HPC Cluster Manager.</source>
        <translation>HPC Pack 没有最大值设置。如需最大值为 %1，请在 HPC Cluster Manager 中添加或移除 Azure 节点。</translation>
    </message>
    <message>
        <source>HPC Pack&apos;s Stop-HpcIaaSNode.ps1 needs an Azure login of its own. Set up that login on the head node, or stop the virtual machines in HPC Cluster Manager.</source>
        <translation>HPC Pack 的 Stop-HpcIaaSNode.ps1 需要单独的 Azure 登录。请在头节点上设置该登录，或在 HPC Cluster Manager 中停止这些虚拟机。</translation>
    </message>
    <message>
        <source>On Windows, the set-up line must be written in PowerShell.</source>
        <translation>在 Windows 上，初始化命令必须用 PowerShell 编写。</translation>
    </message>
    <message>
        <source>HPC Pack does not store a reason, so the reason is kept only in ClusterDeck&apos;s log.</source>
        <translation>HPC Pack 不保存原因，因此原因只记录在 ClusterDeck 的日志中。</translation>
    </message>
    <message>
        <source>Job template</source>
        <translation>作业模板</translation>
    </message>
    <message>
        <source>Job templates</source>
        <translation>作业模板</translation>
    </message>
    <message>
        <source>By job template</source>
        <translation>按作业模板</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>节点组</translation>
    </message>
    <message>
        <source>By node group</source>
        <translation>按节点组</translation>
    </message>
    <message>
        <source>ClusterDeck has been tested only with a stand-in for HPC Pack, never with the real one. Read each plan with care, or add the cluster as read-only at first.</source>
        <translation>ClusterDeck 仅在 HPC Pack 的模拟环境中测试过，从未在真实系统上测试。请仔细阅读每个计划，或先以只读方式添加集群。</translation>
    </message>
    <message>
        <source>HPC Pack would refuse to requeue this job, because a task is not marked as rerunnable.</source>
        <translation>HPC Pack 会拒绝将此作业重新排队，因为有任务未标记为可重新运行。</translation>
    </message>
    <message>
        <source>HPC Pack would refuse to requeue this job, because it has reached the limit of requeues.</source>
        <translation>HPC Pack 会拒绝将此作业重新排队，因为已达到重新排队次数的上限。</translation>
    </message>
    <message>
        <source>Applies in Queued mode; Immediate cancels running tasks</source>
        <translation>用于 Queued 模式；Immediate 会取消运行中的任务</translation>
    </message>
    <message>
        <source>The highest %1 that a job may ask for</source>
        <translation>作业可指定的 %1 上限</translation>
    </message>
    <message>
        <source>This takes effect at once, for all jobs.</source>
        <translation>此更改立即对所有作业生效。</translation>
    </message>
    <message>
        <source>This account sees only part of the cluster: without an ADMINCFG level, Moab hides its node details, its reservations, and the messages and dependencies of other users&apos; jobs. Give this account an ADMINCFG level, or set the cluster up with sudo.</source>
        <translation>此账户只能看到集群的一部分：没有 ADMINCFG 级别时，Moab 会隐藏其节点详情、预留以及其他用户作业的消息和依赖。请为此账户分配 ADMINCFG 级别，或将集群设置为使用 sudo。</translation>
    </message>
    <message>
        <source>Give this account permission to read that folder, or set the cluster up to use sudo.</source>
        <translation>请授予此账户读取该文件夹的权限，或将集群设置为使用 sudo。</translation>
    </message>
    <message>
        <source>With USEJOBREGEX, Moab would read the job id as a pattern, which longer ids match too. Turn USEJOBREGEX off first.</source>
        <translation>启用 USEJOBREGEX 时，Moab 会把作业 ID 当作模式，从而也匹配到更长的 ID。请先关闭 USEJOBREGEX。</translation>
    </message>
    <message>
        <source>On Moab, ClusterDeck does not know which job holds a GPU. A GPU shows as in use only if pbsnodes reports its gpu_state.</source>
        <translation>在 Moab 上，ClusterDeck 无法得知 GPU 被哪个作业占用。只有 pbsnodes 报告了 GPU 的 gpu_state，它才会显示为已占用。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>作业类</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>作业类</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按作业类</translation>
    </message>
    <message>
        <source>root may not submit jobs. Connect as an ordinary account that has sudo or the necessary permissions.</source>
        <translation>root 不能提交作业。请用具有 sudo 或相应权限的普通账户连接。</translation>
    </message>
    <message>
        <source>Whether the queue&apos;s jobs may start</source>
        <translation>队列中的作业是否可以启动</translation>
    </message>
    <message>
        <source>Whether the queue accepts jobs</source>
        <translation>队列是否接收作业</translation>
    </message>
    <message>
        <source>Jobs that the queue may hold</source>
        <translation>队列可容纳的作业数</translation>
    </message>
    <message>
        <source>Torque stores this change permanently. Limits that moab.cfg sets for the class also apply.</source>
        <translation>Torque 会永久保存此更改。moab.cfg 为该 class 设置的限制同样有效。</translation>
    </message>
    <message>
        <source>Check that the commands on the head node are Moab&apos;s and Torque&apos;s own, and not wrappers.</source>
        <translation>请确认头节点上的命令是 Moab 和 Torque 的原版程序，而不是包装脚本。</translation>
    </message>
    <message>
        <source>The nice value is subtracted from the priority, so a negative value raises the priority.</source>
        <translation>nice 值会从优先级中扣除，因此负值会提高优先级。</translation>
    </message>
    <message>
        <source>A job gets that limit unless it sets its own with --time. Tell the owners, or raise DefaultTime.</source>
        <translation>作业若不用 --time 请求，就会得到该时限。请告知所有者，或调高 DefaultTime。</translation>
    </message>
    <message>
        <source>A job gets that much memory unless it sets an amount with --mem. Tell the owners, or raise the default.</source>
        <translation>作业若不用 --mem 请求，就只会得到这么多内存。请告知所有者，或调高默认值。</translation>
    </message>
    <message>
        <source>MiB for each CPU, if a job does not ask for memory</source>
        <translation>未指定内存的作业每个 CPU 获得的 MiB 数</translation>
    </message>
    <message>
        <source>MiB on each node, if a job does not ask for memory</source>
        <translation>未指定内存的作业在每个节点上获得的 MiB 数</translation>
    </message>
    <message>
        <source>Waiting time at which the age factor is at its maximum</source>
        <translation>等待时长因子达到最大值所需的等待时间</translation>
    </message>
    <message>
        <source>When a down node returns by itself: 0 never, 1 if it was only not responding, 2 always</source>
        <translation>宕机节点何时自行恢复：0 从不，1 因无响应而宕机时，2 总是</translation>
    </message>
    <message>
        <source>Which accounting settings are enforced on jobs</source>
        <translation>记账中的哪些设置对作业有约束力</translation>
    </message>
    <message>
        <source>Which run-time changes survive a reconfigure</source>
        <translation>重新配置时保留哪些运行时更改</translation>
    </message>
    <message>
        <source>Full path and arguments of the program that reboots a node</source>
        <translation>用于重启节点的程序的完整路径及其参数</translation>
    </message>
    <message>
        <source>Time limit of a job that does not set its own</source>
        <translation>未指定时限的作业所用的时限</translation>
    </message>
    <message>
        <source>Maximum nodes per job</source>
        <translation>单个作业的最大节点数</translation>
    </message>
    <message>
        <source>Minimum nodes per job</source>
        <translation>单个作业的最小节点数</translation>
    </message>
    <message>
        <source>Whether users see the partition only when they list all partitions</source>
        <translation>是否仅在用户列出全部分区时才显示此分区</translation>
    </message>
    <message>
        <source>Accounts that may use the partition, or ALL</source>
        <translation>可使用此分区的账户，或 ALL</translation>
    </message>
    <message>
        <source>Groups that may use the partition, or ALL</source>
        <translation>可使用此分区的用户组，或 ALL</translation>
    </message>
    <message>
        <source>QOS that may use the partition, or ALL</source>
        <translation>可使用此分区的 QOS，或 ALL</translation>
    </message>
    <message>
        <source>The partition&apos;s factor in the priority of its jobs</source>
        <translation>该分区在其作业优先级中的因子</translation>
    </message>
    <message>
        <source>Feature names that jobs can ask for</source>
        <translation>作业可以请求的特性标签</translation>
    </message>
    <message>
        <source>The value that “slurmd -C” reports</source>
        <translation>“slurmd -C”报告的值</translation>
    </message>
    <message>
        <source>The line to edit in %1 also has %2, which ClusterDeck must not show or store.</source>
        <translation>%1 中要编辑的行还含有 %2，而 ClusterDeck 不得显示或存储它。</translation>
    </message>
    <message>
        <source>That could stop the controller, so nothing was changed.</source>
        <translation>控制器可能因此停止，所以未做任何更改。</translation>
    </message>
    <message>
        <source>Make two separate edits. Start with the edit that needs no restart.</source>
        <translation>请分两次编辑，先做无需重启的那一次。</translation>
    </message>
    <message>
        <source>Set the value that you want explicitly.</source>
        <translation>请明确指定所需的值。</translation>
    </message>
    <message>
        <source>A program manages %1, and would overwrite an edit: “%2”. Apply this patch to the source from which that program writes the file.</source>
        <translation>%1 由某个程序管理，编辑会被它覆盖：“%2”。请将此补丁应用到该程序用来生成此文件的源配置中。</translation>
    </message>
    <message>
        <source>The hardware of %1 could not be read. If a node has less than its line in slurm.conf says, Slurm takes the node out of service.</source>
        <translation>无法读取 %1 的硬件信息。如果节点的实际硬件少于它在 slurm.conf 中的配置行所写，Slurm 会让该节点停止服务。</translation>
    </message>
    <message>
        <source>Without RealMemory, Slurm assumes only 1 MiB of memory for %1.</source>
        <translation>没有 RealMemory 时，Slurm 会认为 %1 只有 1 MiB 内存。</translation>
    </message>
    <message>
        <source>With %1, jobs outside that list can no longer be submitted to %2. If such jobs already wait there, they may never start.</source>
        <translation>设置 %1 后，不在该列表内的作业将无法再提交到 %2。已在那里等待的此类作业可能永远无法启动。</translation>
    </message>
    <message>
        <source>slurm.conf has an earlier edit that the controller has not applied, and a reconfigure could end jobs or stop the controller: %1</source>
        <translation>slurm.conf 中有一处先前的编辑尚未被控制器应用，重新配置可能终止作业或使控制器停止：%1</translation>
    </message>
    <message>
        <source>the file has no %1, but the running controller has that setting.</source>
        <translation>文件中没有 %1，而控制器正带着该设置运行。</translation>
    </message>
    <message>
        <source>the file changes the CPUs or devices of %1.</source>
        <translation>文件为 %1 指定了不同的 CPU 或设备。</translation>
    </message>
    <message>
        <source>No general setting in the file has a new value. The edit may be in a comment, or in a node or partition line.</source>
        <translation>文件中没有任何常规设置有新值。改动可能是注释，或是节点或分区的行。</translation>
    </message>
    <message>
        <source>slurm.conf has an earlier edit that the controller has not applied. The reconfigure also applies that pending edit, and an undo does not take it back.</source>
        <translation>slurm.conf 中有一处先前的编辑尚未被控制器应用。重新配置会一并应用那次尚未生效的编辑，且撤销时不会将其撤回。</translation>
    </message>
    <message>
        <source>This takes effect only after a restart of slurmctld. If a node&apos;s line changes, its slurmd needs a restart too: keep that node drained until then. ClusterDeck only writes the file.</source>
        <translation>此设置要在重启 slurmctld 后才生效。如果节点的配置行有改动，还需重启该节点的 slurmd：在此之前请让该节点保持排空。ClusterDeck 只写入文件。</translation>
    </message>
    <message>
        <source>Nothing was changed. Remove the DOWN state from the file, or drain those nodes and wait until they are empty.</source>
        <translation>未做任何更改。请从文件中删除 DOWN 状态，或排空这些节点并等待其上没有作业。</translation>
    </message>
    <message>
        <source>Some of the controller&apos;s running values differ from the file. The reconfigure changes them too, and an undo does not bring them back: %1.</source>
        <translation>控制器正在使用的部分值与文件中的不同。重新配置也会更改这些值，且撤销无法将其恢复：%1。</translation>
    </message>
    <message>
        <source>Otherwise change the node&apos;s line in slurm.conf, and reconfigure. Before Slurm 23.11, a change of CPUs or devices needs a restart of slurmctld instead. Then restart slurmd. The node cannot be resumed until then.</source>
        <translation>否则请修改 slurm.conf 中该节点的行并重新加载配置。在 Slurm 23.11 之前，更改 CPU 或设备需要改为重启 slurmctld。然后重启 slurmd。在此之前无法恢复该节点。</translation>
    </message>
    <message>
        <source>If the node should have all these devices, repair the missing device, or its entry in gres.conf.</source>
        <translation>如果该节点应有全部这些设备，请修复缺失的设备或其在 gres.conf 中的条目。</translation>
    </message>
    <message>
        <source>Put a gres.conf that lists the devices beside slurm.conf there, and restart slurmd. The node cannot be resumed until then.</source>
        <translation>请在该节点的 slurm.conf 旁放置列出这些设备的 gres.conf，并重启 slurmd。在此之前无法恢复该节点。</translation>
    </message>
    <message>
        <source>“slurmd -C” now finds at least as much hardware there as the controller expects.</source>
        <translation>“slurmd -C”目前在该节点上检测到的资源不少于控制器的预期。</translation>
    </message>
    <message>
        <source>The slurm.conf there and the head node&apos;s slurm.conf describe the node differently.</source>
        <translation>该节点上的 slurm.conf 对节点的描述与头节点上的不同。</translation>
    </message>
    <message>
        <source>Only the node&apos;s copy has: %1</source>
        <translation>仅该节点的副本中有：%1</translation>
    </message>
    <message>
        <source>Make the two files the same, and restart slurmd. The node cannot be resumed until then.</source>
        <translation>请使两个文件一致，并重启 slurmd。在此之前无法恢复该节点。</translation>
    </message>
    <message>
        <source>The node&apos;s line in slurm.conf has been changed, and the controller still runs with the old values.</source>
        <translation>该节点在 slurm.conf 中的配置行已更改，而控制器仍在使用旧值。</translation>
    </message>
    <message>
        <source>Restart slurmctld, and then slurmd there. The node cannot be resumed until then.</source>
        <translation>请重启 slurmctld，再重启该节点上的 slurmd。在此之前无法恢复该节点。</translation>
    </message>
    <message>
        <source>Resume the node.</source>
        <translation>请恢复该节点。</translation>
    </message>
    <message>
        <source>Fix what the process waits for, which is often a hung file system, or reboot the node.</source>
        <translation>请修复该进程所等待的对象（通常是卡住的文件系统），或重启节点。</translation>
    </message>
    <message>
        <source>Resume the node. slurm.conf has %1, which is usually enough. If this happens again, look for a slow file system.</source>
        <translation>请恢复该节点。slurm.conf 中设有 %1，通常已经足够。如果再次发生，请检查是否有缓慢的文件系统。</translation>
    </message>
    <message>
        <source>Resume the node. To give slow processes more time, change %1 to %2 in slurm.conf.</source>
        <translation>请恢复该节点。若要给缓慢的进程更多时间，请在 slurm.conf 中将 %1 改为 %2。</translation>
    </message>
    <message>
        <source>The first line of the %1 script, %2, names a program that does not exist there, or has a Windows line ending.</source>
        <translation>%1 脚本 %2 的第一行指定了该节点上不存在的程序，或使用了 Windows 换行符。</translation>
    </message>
    <message>
        <source>Fix the script, resume the node, and release any job that was held because of the failure.</source>
        <translation>请修复脚本，恢复该节点，并释放因该故障被搁置的作业。</translation>
    </message>
    <message>
        <source>If the script does not usually take so long, find what it waits for. PrologEpilogTimeout can limit its run time.</source>
        <translation>如果该脚本通常不需要这么久，请查明它在等待什么。PrologEpilogTimeout 可以限制其运行时间。</translation>
    </message>
    <message>
        <source>The cluster name or id in the saved state differs from the cluster&apos;s current name or id.</source>
        <translation>已保存状态所属集群的名称或 ID 与当前的不同。</translation>
    </message>
    <message>
        <source>A saved state file is damaged, or from a Slurm version that the daemon cannot read.</source>
        <translation>某个已保存的状态文件已损坏，或来自守护进程无法读取的 Slurm 版本。</translation>
    </message>
    <message>
        <source>The daemon has no permission to write to one of its folders.</source>
        <translation>守护进程无权写入自己的某个目录。</translation>
    </message>
    <message>
        <source>Create the folder that the log names, and make the daemon&apos;s account its owner.</source>
        <translation>请创建日志所指的目录，并将其所有者设为运行守护进程的账户。</translation>
    </message>
    <message>
        <source>Define at least one node and one partition again.</source>
        <translation>请重新定义至少一个节点和一个分区。</translation>
    </message>
    <message>
        <source>A configuration file has a line that the daemon cannot read.</source>
        <translation>某个配置文件中有一行守护进程无法解析。</translation>
    </message>
    <message>
        <source>gres.conf asks the daemon to detect GPUs through NVML, but the daemon cannot use NVML.</source>
        <translation>gres.conf 要求守护进程通过 NVML 检测 GPU，但守护进程无法使用 NVML。</translation>
    </message>
    <message>
        <source>The daemon cannot set up the control groups that ProctrackType, TaskPlugin or JobAcctGatherType ask for.</source>
        <translation>守护进程无法建立 ProctrackType、TaskPlugin 或 JobAcctGatherType 所需的控制组。</translation>
    </message>
    <message>
        <source>Make SlurmUser the owner of the file, and set mode 600.</source>
        <translation>请将该文件的所有者设为 SlurmUser，权限设为 600。</translation>
    </message>
    <message>
        <source>The controller has no saved accounting data, and cannot start until slurmdbd answers.</source>
        <translation>控制器没有已保存的记账数据，在 slurmdbd 应答之前无法启动。</translation>
    </message>
    <message>
        <source>The munge key is missing, or the key or one of its folders has the wrong owner or mode.</source>
        <translation>munge 密钥缺失，或密钥及其某级目录的所有者或权限不正确。</translation>
    </message>
    <message>
        <source>Make StorageUser and StoragePass in slurmdbd.conf match the database&apos;s account, and grant that account access to its database.</source>
        <translation>请使 slurmdbd.conf 中的 StorageUser 和 StoragePass 与数据库账户一致，并授予该账户访问其数据库的权限。</translation>
    </message>
    <message>
        <source>The next lines in the log name the host. Give that host the cluster&apos;s key, and restart munged there.</source>
        <translation>日志中随后的几行指出了该主机。请将集群的密钥复制到该主机，并重启其上的 munged。</translation>
    </message>
    <message>
        <source>The next lines in the log name the host. Check that host&apos;s time service.</source>
        <translation>日志中随后的几行指出了该主机。请检查其时间服务。</translation>
    </message>
    <message>
        <source>The daemon cannot reach munged.</source>
        <translation>守护进程无法连接 munged。</translation>
    </message>
    <message>
        <source>Upgrade slurmdbd first, then slurmctld, then the nodes and the commands. No part may be newer than a part earlier in this order.</source>
        <translation>请先升级 slurmdbd，再升级 slurmctld，最后升级节点和命令。后者的版本都不得高于前者。</translation>
    </message>
    <message>
        <source>One daemon does not recognise another daemon as SlurmUser, which means that the uid of SlurmUser differs between hosts.</source>
        <translation>某个守护进程不认可另一个的 SlurmUser 身份，说明该账户的 uid 在各主机上不一致。</translation>
    </message>
    <message>
        <source>sdiag shows who sends the requests.</source>
        <translation>sdiag 可显示请求来自谁。</translation>
    </message>
    <message>
        <source>Copy the cluster&apos;s munge key there, and restart munged and slurmd. If the two key files are already the same, munged on one of the hosts was started before its key changed.</source>
        <translation>请将集群的 munge 密钥复制到该主机，并重启 munged 和 slurmd。如果两个密钥文件已经相同，则说明其中一台主机上的 munged 是在密钥更改之前启动的。</translation>
    </message>
    <message>
        <source>Only the head node&apos;s copy has: %1</source>
        <translation>仅头节点的副本中有：%1</translation>
    </message>
    <message>
        <source>The node&apos;s address leads to a host that calls itself %1, which is another node.</source>
        <translation>该节点的地址指向一台自称 %1 的主机，那是另一个节点。</translation>
    </message>
    <message>
        <source>The head node uses the address %1 for this host.</source>
        <translation>头节点通过地址 %1 访问该主机。</translation>
    </message>
    <message>
        <source>Resume the node, and raise ResumeTimeout above the time that a boot takes.</source>
        <translation>请恢复该节点，并将 ResumeTimeout 调到大于开机所需的时间。</translation>
    </message>
    <message>
        <source>slurmd answers there again, but with %1 a node stays down after a reboot that Slurm did not request.</source>
        <translation>该节点的 slurmd 已恢复应答，但在 %1 下，未经 Slurm 要求而重启的节点会保持宕机状态。</translation>
    </message>
    <message>
        <source>Find out from the node&apos;s system log why it rebooted, then resume the node. With ReturnToService=2 such nodes return by themselves. For planned reboots, “scontrol reboot” avoids the problem.</source>
        <translation>请从节点的系统日志查明重启原因，然后恢复该节点。设置 ReturnToService=2 后此类节点会自行恢复。计划内的重启使用“scontrol reboot”可避免此问题。</translation>
    </message>
    <message>
        <source>Resume the node. With ReturnToService=1, a node that only failed to answer returns by itself.</source>
        <translation>请恢复该节点。设置 ReturnToService=1 后，只是未能应答的节点会自行恢复。</translation>
    </message>
    <message>
        <source>Correct slurm.conf before any daemon is restarted or reconfigured, or that daemon will stop too.</source>
        <translation>请在重启或重新配置任何守护进程之前更正 slurm.conf，否则该守护进程也会停止。</translation>
    </message>
    <message>
        <source>Mount or restore the link&apos;s target, or correct the link. The controller itself may be working.</source>
        <translation>请挂载或恢复链接的目标，或更正该链接。控制器本身可能正常。</translation>
    </message>
    <message>
        <source>Mount or copy the cluster&apos;s slurm.conf there, or set SLURM_CONF in the cluster&apos;s set-up line. The controller itself may be working.</source>
        <translation>请将集群的 slurm.conf 挂载或复制到头节点，或在集群的初始化命令中设置 SLURM_CONF。控制器本身可能正常。</translation>
    </message>
    <message>
        <source>The controller is on %1. %2</source>
        <translation>控制器位于 %1。%2</translation>
    </message>
    <message>
        <source>Fix ResumeProgram on the controller&apos;s host, and resume the node.</source>
        <translation>请在控制器主机上修复 ResumeProgram，然后恢复该节点。</translation>
    </message>
    <message>
        <source>The last error that ResumeProgram logged for this node is “%1”.</source>
        <translation>ResumeProgram 为该节点记录的最后一条错误是“%1”。</translation>
    </message>
    <message>
        <source>Fix that error. Once the node is resumed, Slurm tries to power it up for the next job.</source>
        <translation>请修复该错误。节点恢复后，Slurm 会在有下一个作业时尝试将其开机。</translation>
    </message>
    <message>
        <source>The new association gets 1 share, and inherits the limits and QOS of %1.</source>
        <translation>新关联将获得 1 个份额，并继承 %1 的限制和 QOS。</translation>
    </message>
    <message>
        <source>MiB or a size; replaces the memory limit per node</source>
        <translation>MiB 数或大小；会取代每节点的内存限制</translation>
    </message>
    <message>
        <source>To keep the change, make it permanent, which sets this in slurm.conf: PartitionName=%1 %2</source>
        <translation>要保留此更改，请将其转为永久更改，这会在 slurm.conf 中设置：PartitionName=%1 %2</translation>
    </message>
    <message>
        <source>asks for %1 per node, over the limit of %2</source>
        <translation>请求每节点 %1，超过上限 %2</translation>
    </message>
    <message>
        <source>%1 holds back %2. A value of %3 is just enough for all of them: %4.</source>
        <translation>%1 使 %2受阻，设为 %3 恰好能全部满足：%4。</translation>
    </message>
    <message>
        <source>These jobs have the current maximum as their time limit: %1. Jobs that asked for that limit will be blocked too. Jobs that set no limit will get the new, shorter maximum.</source>
        <translation>以下作业的时限等于当前的最大值：%1。明确请求该时限的作业也会受阻。未指定时限的作业会改用新的、更短的最大值。</translation>
    </message>
    <message>
        <source>The controller holds %L1 records for slurmdbd, and loses records beyond %2.</source>
        <translation>控制器为 slurmdbd 暂存了 %L1 条记录，超过 %2 条的部分将丢失。</translation>
    </message>
    <message>
        <source>The accounting knows these clusters: %1</source>
        <translation>记账中已有以下集群：%1</translation>
    </message>
    <message>
        <source>The accounting runs on %1. %2</source>
        <translation>记账服务运行在 %1 上。%2</translation>
    </message>
    <message>
        <source>ClusterDeck can examine the database if this account may read slurmdbd.conf.</source>
        <translation>如果此账户可以读取 slurmdbd.conf，ClusterDeck 就能检查数据库。</translation>
    </message>
    <message>
        <source>Only a Slurm administrator can list runaway jobs.</source>
        <translation>列出失控作业需要 Slurm 管理员权限。</translation>
    </message>
    <message>
        <source>max_rpc_cnt and defer in SchedulerParameters make the controller answer requests before it schedules jobs.</source>
        <translation>SchedulerParameters 中的 max_rpc_cnt 和 defer 可使控制器先处理请求，再进行调度。</translation>
    </message>
    <message>
        <source>The controller refuses new jobs, because its table of jobs is full: the limit is %1, and %L2 jobs are in the queue.</source>
        <translation>控制器的作业表已满，因此拒绝新作业：上限为 %1，队列中有 %L2 个作业。</translation>
    </message>
    <message>
        <source>The controller&apos;s table of jobs is nearly full: the limit is %1, and %L2 jobs are in the queue.</source>
        <translation>控制器的作业表即将占满：上限为 %1，队列中有 %L2 个作业。</translation>
    </message>
    <message>
        <source>Each task of an array counts as a job. An ended job still counts for %1 (MinJobAge).</source>
        <translation>作业数组的每个任务都计为一个作业。已结束的作业在 %1 内仍计入（MinJobAge）。</translation>
    </message>
    <message>
        <source>%L1 of the jobs belong to user %2.</source>
        <translation>其中 %L1 个作业属于用户 %2。</translation>
    </message>
    <message>
        <source>The file has %1=%2, but the controller uses %3.</source>
        <translation>文件中为 %1=%2，而控制器中为 %3。</translation>
    </message>
    <message>
        <source>%1 on the head node differs from the configuration that the controller is using.</source>
        <translation>控制器运行所用的配置与头节点上 %1 的当前内容不同。</translation>
    </message>
    <message>
        <source>The slurm.conf on some nodes differs from the controller&apos;s</source>
        <translation>部分节点的 slurm.conf 与控制器的不同</translation>
    </message>
    <message>
        <source>slurm.conf has no RealMemory for %1, so Slurm assumes 1 MiB for each node, and refuses every job that asks for memory there.</source>
        <translation>slurm.conf 未给 %1 设置 RealMemory，因此 Slurm 认为每个节点只有 1 MiB 内存，并拒绝所有在其上请求内存的作业。</translation>
    </message>
    <message>
        <source>Raise bf_window=%1 in SchedulerParameters to the longest MaxTime, in minutes, and raise bf_resolution accordingly.</source>
        <translation>请将 SchedulerParameters 中的 bf_window=%1 调高到最长的 MaxTime（以分钟计），并相应调高 bf_resolution。</translation>
    </message>
    <message>
        <source>Slurm keeps %1 idle for job %2, which waits for more nodes. Kept idle: %3.</source>
        <translation>Slurm 为作业 %2 保留了 %1，该作业正在等待更多节点。保持空闲的节点：%3。</translation>
    </message>
    <message>
        <source>This is not a fault. Another job can start there only if its time limit ends before job %1 is due to start.</source>
        <translation>这不是故障。其他作业只有在其时间限制早于作业 %1 的预定开始时间结束时，才能在那里启动。</translation>
    </message>
    <message>
        <source>Idle nodes are kept for a job that waits for more nodes</source>
        <translation>空闲节点正为一个等待更多节点的作业保留</translation>
    </message>
    <message>
        <source>The site has a submit filter (%1), which refuses jobs with “Unspecified error” unless it sets another error. Only the controller&apos;s log shows whether the filter has refused a job.</source>
        <translation>本站点有提交过滤器（%1）；除非它指定了其他错误，否则会以“Unspecified error”拒绝作业。只有控制器的日志能显示它是否拒绝过作业。</translation>
    </message>
    <message>
        <source>(the user&apos;s default)</source>
        <translation>（该用户的默认账户）</translation>
    </message>
    <message>
        <source>The controller has no association for uid %1. It also has users whose uid it could not look up when it first loaded them.</source>
        <translation>控制器中没有 uid %1 的关联。另外，有些用户在控制器首次加载时查不到 uid。</translation>
    </message>
    <message>
        <source>A limit of the jobs&apos; QOS or association, such as MaxSubmitJobs, makes Slurm refuse them when they are submitted.</source>
        <translation>这些作业的 QOS 或关联的某项限制（如 MaxSubmitJobs）使 Slurm 在提交时就拒绝了它们。</translation>
    </message>
    <message>
        <source>This error means that the site&apos;s submit filter refused a job (%1).</source>
        <translation>此错误表示本站点的提交过滤器拒绝了作业（%1）。</translation>
    </message>
    <message>
        <source>One of the Slurm controllers does not answer</source>
        <translation>多个 Slurm 控制器中有一个没有应答</translation>
    </message>
    <message>
        <source>Slurm names no user when it cancels a job itself, for example because a dependency can never be met.</source>
        <translation>Slurm 自行取消作业时（例如依赖永远无法满足）不会记录用户。</translation>
    </message>
    <message>
        <source>The account needs AdminLevel=Admin in sacctmgr, or sudo.</source>
        <translation>该账户需要在 sacctmgr 中具有 AdminLevel=Admin，或能使用 sudo。</translation>
    </message>
    <message>
        <source>This job has no output file, which is normal for an interactive job.</source>
        <translation>此作业没有输出文件，这对交互式作业是正常的。</translation>
    </message>
    <message>
        <source>This limit counts the time that running jobs have left, so shorter time limits let more jobs run.</source>
        <translation>此限制统计的是运行中作业的剩余时间，因此时限越短，能运行的作业越多。</translation>
    </message>
    <message>
        <source>The request itself is within that limit. But Slurm counts what the job would be given, such as whole cores, whole nodes or all of a node&apos;s memory, and that amount may be over the limit.</source>
        <translation>请求本身未超出该限制。但 Slurm 按作业实际会分到的资源计算，如整个核、整个节点或节点的全部内存，这可能超出限制。</translation>
    </message>
    <message>
        <source>This is the default for a job that sets no time limit, from DefaultTime=%1 of partition %2.</source>
        <translation>这是未指定时限的作业的默认时限，来自分区 %2 的 DefaultTime=%1。</translation>
    </message>
    <message>
        <source>This is the default for a job that sets no time limit, because partition %1 has MaxTime=%2 and no DefaultTime.</source>
        <translation>这是未指定时限的作业的默认时限，因为分区 %1 设有 MaxTime=%2 且没有 DefaultTime。</translation>
    </message>
    <message>
        <source>With MaxMemPerCPU=%1, the job needs %2 on each node to get its memory.</source>
        <translation>在 MaxMemPerCPU=%1 下，作业在每个节点上需要 %2才能获得所需内存。</translation>
    </message>
    <message>
        <source>Jobs of partition %1 go first on the shared nodes: that partition has PriorityTier=%2, and partition %3 has %4.</source>
        <translation>在共用的节点上，分区 %1 的作业优先：该分区设有 PriorityTier=%2，而分区 %3 为 %4。</translation>
    </message>
    <message>
        <source>There is room for the job now, but with SchedulerType=sched/builtin no job may start ahead of its turn. sched/backfill would allow that.</source>
        <translation>现在有资源可运行该作业，但在 SchedulerType=sched/builtin 下作业不能越过其他作业。使用 sched/backfill 则可以。</translation>
    </message>
    <message>
        <source>Limits need accounting and AccountingStorageEnforce=limits. That setting is now %1.</source>
        <translation>使用限制需要记账，并需设置 AccountingStorageEnforce=limits（当前为 %1）。</translation>
    </message>
    <message>
        <source>The job has Switches=%1, so it accepts nodes on more switches only after waiting for the time given there.</source>
        <translation>该作业设置了 Switches=%1，因此只有等待了其中指定的时间后，才会接受跨更多交换机的节点。</translation>
    </message>
    <message>
        <source>Slurm hides cloud nodes that are powered down, including nodes that failed.</source>
        <translation>Slurm 会隐藏已关机的云节点，包括出现故障的节点。</translation>
    </message>
    <message>
        <source>keep the line&apos;s other values as they are</source>
        <translation>该行的其余值保持不变</translation>
    </message>
    <message>
        <source>The minimum keeps nodes up once jobs have started them, but does not start nodes itself. Before Slurm 24.05 it counts only idle nodes, so it costs more than predicted while other nodes are busy.</source>
        <translation>最小值只是让已被作业启动的节点保持运行，本身不会启动节点。在 Slurm 24.05 之前，它只统计空闲节点，因此其他节点繁忙时，成本会高于预测值。</translation>
    </message>
    <message>
        <source>These nodes stay up regardless of the minimum, because they are excluded from power saving: %1</source>
        <translation>以下节点已被排除在节能之外，因此无论最小值是多少都会保持运行：%1</translation>
    </message>
    <message>
        <source>First drain the nodes that leave the partition, and let their jobs finish.</source>
        <translation>请先排空将要移出分区的节点，并等待其作业结束。</translation>
    </message>
    <message>
        <source>Some data is missing: with PrivateData=%1, Slurm hides a part of the cluster from this account.</source>
        <translation>部分数据缺失：由于 PrivateData=%1，Slurm 对此账户隐藏了集群的一部分。</translation>
    </message>
    <message>
        <source>Some data is missing: with PrivateData=%1, Slurm hides other users&apos; finished jobs from this account.</source>
        <translation>部分数据缺失：由于 PrivateData=%1，Slurm 对此账户隐藏了其他用户已结束的作业。</translation>
    </message>
    <message>
        <source>Some data is missing: with PrivateData=%1, Slurm hides other users&apos; jobs from this account.</source>
        <translation>部分数据缺失：由于 PrivateData=%1，Slurm 对此账户隐藏了其他用户的作业。</translation>
    </message>
    <message>
        <source>Slurm marked the account of job %1 as invalid when user %2 was not in account %3. The user is in that account now, but the mark remains.</source>
        <translation>用户 %2 不属于账户 %3 时，Slurm 将作业 %1 的账户标记为无效。该用户现已属于此账户，但标记仍然存在。</translation>
    </message>
    <message>
        <source>Set the job&apos;s account again with “scontrol update job”, so that Slurm checks it again.</source>
        <translation>请用“scontrol update job”重新设置作业的账户，使 Slurm 重新检查。</translation>
    </message>
    <message>
        <source>That limit matches none of the current defaults or maximums, so the job&apos;s script probably set it.</source>
        <translation>该限制与当前的任何默认值或最大值都不同，因此很可能是作业脚本设置的。</translation>
    </message>
    <message>
        <source>Set RebootProgram, or give a reboot command to run on each node, such as “sudo -n shutdown -r now”.</source>
        <translation>请设置 RebootProgram，或提供要在每个节点上运行的重启命令，例如“sudo -n shutdown -r now”。</translation>
    </message>
    <message>
        <source>With ReturnToService=2, if a node boots slowly, this version of Slurm would clear its drain and put it back into service unchecked.</source>
        <translation>在 ReturnToService=2 时，此版本的 Slurm 会让启动缓慢的节点未经检查就恢复服务，并丢失其排空状态。</translation>
    </message>
    <message>
        <source>Slurm cannot do this to job %1 alone, because it is a component of a heterogeneous job.</source>
        <translation>Slurm 无法单独对作业 %1 执行此操作，因为它是异构作业的一个组件。</translation>
    </message>
    <message>
        <source>The node has fewer resources than the configuration says. Fix the hardware, or the node&apos;s line in slurm.conf, and restart slurmd.</source>
        <translation>该节点的资源少于配置所述。请修复硬件或修正它在 slurm.conf 中的那一行，然后重启 slurmd。</translation>
    </message>
    <message>
        <source>Find out from the node&apos;s system log why it rebooted, then resume the node.</source>
        <translation>请从节点的系统日志中查明重启原因，然后恢复该节点。</translation>
    </message>
    <message>
        <source>The prolog failed there. slurmd&apos;s log has its exit status. Fix the prolog, resume the node, and release the jobs.</source>
        <translation>prolog 在该节点上失败。slurmd 的日志中有其退出状态。请修复 prolog，恢复该节点，并释放作业。</translation>
    </message>
    <message>
        <source>The epilog failed there. slurmd&apos;s log has its exit status. Fix the epilog, and resume the node.</source>
        <translation>epilog 在该节点上失败。slurmd 的日志中有其退出状态。请修复 epilog，然后恢复该节点。</translation>
    </message>
    <message>
        <source>A job&apos;s process could not be killed, often because of a hung file system. Look for blocked processes, or reboot the node.</source>
        <translation>某个作业的进程无法终止，通常是因为文件系统卡死。请查找阻塞的进程，或重启节点。</translation>
    </message>
    <message>
        <source>slurmd still had a job with the same id. Check slurmd&apos;s spool folder and the node&apos;s clock, and restart slurmd.</source>
        <translation>slurmd 中仍有相同 ID 的作业。请检查 slurmd 的 spool 目录和节点的时钟，然后重启 slurmd。</translation>
    </message>
    <message>
        <source>The node did not boot in time. Check ResumeProgram and ResumeTimeout.</source>
        <translation>该节点未能按时启动。请检查 ResumeProgram 和 ResumeTimeout。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>按分区</translation>
    </message>
    <message>
        <source>Drain N&amp;odes…</source>
        <translation>排空节点(&amp;O)…</translation>
    </message>
    <message>
        <source>Resume &amp;Nodes…</source>
        <translation>恢复节点(&amp;N)…</translation>
    </message>
    <message>
        <source>Fair share has no effect on priorities here. See PriorityType and PriorityWeightFairShare in slurm.conf.</source>
        <translation>公平共享在此不影响优先级。请查看 slurm.conf 中的 PriorityType 和 PriorityWeightFairShare。</translation>
    </message>
    <message>
        <source>Slurm does not measure what jobs use here. To change that, set JobAcctGatherType in slurm.conf.</source>
        <translation>Slurm 在此不测量作业的资源用量。如需测量，请在 slurm.conf 中设置 JobAcctGatherType。</translation>
    </message>
    <message>
        <source>The accounting does not record GPUs. To change that, add gres/gpu to AccountingStorageTRES in slurm.conf.</source>
        <translation>记账不记录 GPU。如需记录，请在 slurm.conf 的 AccountingStorageTRES 中添加 gres/gpu。</translation>
    </message>
    <message>
        <source>sstat gave no figures for the jobs %1. It answers only root, the Slurm user and a job&apos;s owner.</source>
        <translation>sstat 未给出作业 %1 的数据。它只响应 root、Slurm 用户和作业所有者。</translation>
    </message>
    <message>
        <source>Only the %1 largest running jobs were sampled.</source>
        <translation>仅对运行中最大的 %1 个作业进行了采样。</translation>
    </message>
    <message>
        <source>%1 is not a valid regular expression: %2.</source>
        <translation>%1 不是有效的正则表达式：%2。</translation>
    </message>
    <message>
        <source>Filters have no operator “%1”.</source>
        <translation>筛选条件不支持运算符“%1”。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Restore the cluster&apos;s autoscaling settings first.</source>
        <translation>请先还原集群的自动伸缩设置。</translation>
    </message>
    <message>
        <source>These queue instances stay disabled, because their hosts were taken offline one by one: %1. To enable them, bring those hosts online.</source>
        <translation>以下队列实例保持禁用，因为其主机是被单独下线的：%1。如需启用，请将这些主机上线。</translation>
    </message>
    <message>
        <source>Somebody else disabled these queue instances, and Grid Engine does not store a reason: %1. Check that none of their hosts is meant to stay offline.</source>
        <translation>以下队列实例由他人禁用，而 Grid Engine 不保存原因：%1。请确认其中没有需要保持脱机的主机。</translation>
    </message>
    <message>
        <source>These queue instances stay disabled until their closed queue is opened: %1</source>
        <translation>以下队列实例保持禁用，直到其已关闭的队列重新开放：%1</translation>
    </message>
    <message>
        <source>These queue instances stay disabled, because somebody else disabled them: %1. To enable them too, bring the host online once more.</source>
        <translation>以下队列实例由他人禁用，因此保持禁用：%1。如需一并启用，请再次将该主机联机。</translation>
    </message>
    <message>
        <source>Undo operation %1 to reverse the changes that can be reversed.</source>
        <translation>撤销操作 %1 可还原其中能还原的部分。</translation>
    </message>
    <message>
        <source>%1 may have been changed. Recover operation %2 to check, and to put back what was changed.</source>
        <translation>%1 可能已被更改。请恢复操作 %2，以进行检查并还原已更改的内容。</translation>
    </message>
    <message>
        <source>%1 did not reach the required state within %2, so this was not done:
%3</source>
        <translation>%1 在 %2 内未达到所需状态，因此未执行：
%3</translation>
    </message>
    <message>
        <source>The earlier steps remain in effect. Check what else is running there.</source>
        <translation>之前的步骤仍然有效。请检查那里还有什么在运行。</translation>
    </message>
    <message>
        <source>%1 is offline, perhaps because somebody wants to keep it as it is: %2</source>
        <translation>%1 处于离线状态，可能是有意保持原样：%2</translation>
    </message>
    <message>
        <source>These nodes stay offline afterwards, so that no job is sent to a machine that is gone: %1. If a new instance takes the name of such a node, bring the node online.</source>
        <translation>以下节点之后将保持离线，以免作业被发往已不存在的机器：%1。如果新实例使用了其中的名称，请将其上线。</translation>
    </message>
    <message>
        <source>No node matches %1, so nothing can be drained. The scheduler runs no job there, but any other work there will be ended.</source>
        <translation>没有节点与 %1 匹配，因此无法排空。其上没有调度器的作业，但其他所有工作都将终止。</translation>
    </message>
    <message>
        <source>Undo restores the group&apos;s capacity with new instances. Data on the retired instances is lost.</source>
        <translation>撤销会用新实例恢复伸缩组的容量。被回收实例上的数据将会丢失。</translation>
    </message>
    <message>
        <source>Group %1 uses weighted capacity, so ClusterDeck cannot predict which instances a smaller size would terminate.</source>
        <translation>伸缩组 %1 使用加权容量，因此 ClusterDeck 无法预知缩小规模会终止哪些实例。</translation>
    </message>
    <message>
        <source>New instances are launched, and cost money from then on. Undo retires the same number of idle instances.</source>
        <translation>将启动新实例，并从启动时开始计费。撤销会回收同样数量的空闲实例。</translation>
    </message>
    <message>
        <source>Group %1 has changed since the operation. Reversing the operation would leave the group with %2.</source>
        <translation>伸缩组 %1 在该操作之后已发生变化。撤销该操作会使伸缩组变为：%2。</translation>
    </message>
    <message>
        <source>Try again after the request has been carried out. After %1, the request counts as lost.</source>
        <translation>请在该请求执行后重试。超过 %1，该请求即视为已丢失。</translation>
    </message>
    <message>
        <source>The desired capacity is left alone, because it has changed since the operation, as is normal with an autoscaler: %1</source>
        <translation>期望容量在该操作之后已有变化（使用自动伸缩器时这很正常），因此保持不变：%1</translation>
    </message>
    <message>
        <source>The drain&apos;s timer would have run out by now, so these nodes end up online: %1</source>
        <translation>排空的计时器此时应已到期，因此这些节点最终会联机：%1</translation>
    </message>
    <message>
        <source>These nodes stopped responding while offline, so they stay down, as the scheduler would leave them: %1</source>
        <translation>这些节点在离线期间停止响应，因此按调度器的做法保持宕机状态：%1</translation>
    </message>
    <message>
        <source>Operation %1 is not in the state “interrupted”.</source>
        <translation>操作 %1 不处于“已中断”状态。</translation>
    </message>
    <message>
        <source>Another process has worked on operation %1 in the meantime.</source>
        <translation>在此期间，另一个进程已处理过操作 %1。</translation>
    </message>
    <message>
        <source>Recover the operation again, to reverse that command too.</source>
        <translation>请再次恢复该操作，以将这条命令一并撤销。</translation>
    </message>
    <message>
        <source>Let the queues accept jobs</source>
        <translation>允许队列接收作业</translation>
    </message>
    <message>
        <source>Stop the queues from accepting jobs; running jobs continue</source>
        <translation>让队列停止接收作业；运行中的作业继续运行</translation>
    </message>
    <message>
        <source>Alerts are sent only while “collect” runs, or by the timer. To install the timer: clusterdeck-cli report schedule install</source>
        <translation>告警仅在“collect”运行期间或由定时器发送。安装定时器：clusterdeck-cli report schedule install</translation>
    </message>
    <message>
        <source>Added alert %1. To try it: clusterdeck-cli alert test %1</source>
        <translation>已添加告警 %1。如需测试：clusterdeck-cli alert test %1</translation>
    </message>
    <message>
        <source>There is no alert %1.</source>
        <translation>不存在告警 %1。</translation>
    </message>
    <message>
        <source>FORM</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>SEVERITY</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>LAST MESSAGE</source>
        <translation>最近消息</translation>
    </message>
    <message>
        <source>No alert is set up.</source>
        <translation>未设置告警。</translation>
    </message>
    <message>
        <source>Add one with “alert add”.</source>
        <translation>请用“alert add”添加。</translation>
    </message>
    <message>
        <source>Sent a test to %1.</source>
        <translation>已向 %1 发送测试消息。</translation>
    </message>
    <message>
        <source>Alert %1: %2</source>
        <translation>告警 %1：%2</translation>
    </message>
    <message>
        <source>Give the id of the alert, as “alert list” shows it.</source>
        <translation>请提供告警的 ID，以“alert list”显示的为准。</translation>
    </message>
    <message>
        <source>Removed alert %1.</source>
        <translation>已移除告警 %1。</translation>
    </message>
    <message>
        <source>Be told of faults by mail or by webhook</source>
        <translation>通过邮件或 Webhook 接收故障通知</translation>
    </message>
    <message>
        <source>Say where a cluster&apos;s alerts go</source>
        <translation>指定集群告警的发送目标</translation>
    </message>
    <message>
        <source>Whom to mail</source>
        <translation>邮件收件人</translation>
    </message>
    <message>
        <source>Where to post; - reads the address from standard input</source>
        <translation>推送地址；- 表示从标准输入读取地址</translation>
    </message>
    <message>
        <source>Of the webhook; chosen by its host unless given</source>
        <translation>Webhook 的格式；未指定时根据其主机选择</translation>
    </message>
    <message>
        <source>Send warnings too, and not only faults</source>
        <translation>除故障外也发送警告</translation>
    </message>
    <message>
        <source>List the alerts, and how their last messages went</source>
        <translation>列出告警及其最近消息的发送结果</translation>
    </message>
    <message>
        <source>Send a test message</source>
        <translation>发送测试消息</translation>
    </message>
    <message>
        <source>Remove an alert</source>
        <translation>移除告警</translation>
    </message>
    <message>
        <source>As “alert list” shows it</source>
        <translation>以“alert list”显示的为准</translation>
    </message>
    <message>
        <source>That is the current setting.</source>
        <translation>这就是当前的设置。</translation>
    </message>
    <message>
        <source>Find the cheapest setting at which 95% of jobs wait at most this long (10m)</source>
        <translation>找出 95% 的作业等待不超过此时长的最省钱方案（10m）</translation>
    </message>
    <message>
        <source>Find the setting with the shortest waits that costs at most this much in 30 days</source>
        <translation>找出 30 天费用不超过此金额且等待最短的方案</translation>
    </message>
    <message>
        <source>The price of one node for an hour; without a price, costs are shown in node-hours</source>
        <translation>单个节点每小时的价格；未指定价格时，费用以节点小时表示</translation>
    </message>
    <message>
        <source>The time from requesting a node until it can start a job (3m)</source>
        <translation>从请求节点到其能够启动作业的时间（3m）</translation>
    </message>
    <message>
        <source>How many days of history to replay (30)</source>
        <translation>回放多少天的历史记录（30）</translation>
    </message>
    <message>
        <source>The queues whose jobs the group runs (default: the queues of its nodes)</source>
        <translation>伸缩组为哪些队列运行作业（默认为其节点所属的队列）</translation>
    </message>
    <message>
        <source>Cores per node (default: as on the group&apos;s nodes)</source>
        <translation>每个节点的核数（默认与伸缩组现有节点相同）</translation>
    </message>
    <message>
        <source>Show or change the settings for reaching the groups; an empty value clears a setting</source>
        <translation>显示或更改访问伸缩组的设置；空值表示清除该设置</translation>
    </message>
    <message>
        <source>The AWS region; without a region, the aws command is never run</source>
        <translation>AWS 区域；未指定区域时绝不会运行 aws 命令</translation>
    </message>
    <message>
        <source>An endpoint to use instead of the region&apos;s default</source>
        <translation>用于代替区域默认端点的端点</translation>
    </message>
    <message>
        <source>The groups that belong to this cluster (default: all groups in the region)</source>
        <translation>属于此集群的伸缩组（默认为区域内的所有伸缩组）</translation>
    </message>
    <message>
        <source>The path of the autoscaler&apos;s log on the head node</source>
        <translation>头节点上自动伸缩器日志的路径</translation>
    </message>
    <message>
        <source>The price of one node for an hour</source>
        <translation>单个节点每小时的价格</translation>
    </message>
    <message>
        <source>Shown beside costs, such as EUR</source>
        <translation>显示在成本旁，例如 EUR</translation>
    </message>
    <message>
        <source>The number of nodes wanted now; a lower number retires idle nodes</source>
        <translation>当前所需的节点数；调低会回收空闲节点</translation>
    </message>
    <message>
        <source>How long a node may be idle before it is retired</source>
        <translation>节点空闲多久后回收</translation>
    </message>
    <message>
        <source>--launched goes with --log. A group reports its own launch times.</source>
        <translation>--launched 须与 --log 一起使用。伸缩组会报告自己的启动时间。</translation>
    </message>
    <message>
        <source>To see when a node will be retired, add its launch time: --launched %1=HH:MM:SS</source>
        <translation>如需查看节点何时被回收，请加上其启动时间：--launched %1=HH:MM:SS</translation>
    </message>
    <message>
        <source>Leave out --nodes to treat all nodes as suspects.</source>
        <translation>省略 --nodes 即把所有节点列为可疑节点。</translation>
    </message>
    <message>
        <source>The text for --figure is empty.</source>
        <translation>--figure 的文本为空。</translation>
    </message>
    <message>
        <source>--pairs takes no node offline, so it cannot be combined with --repeat, --max-offline, --wait-empty or --keep-culprits-offline.</source>
        <translation>--pairs 不会下线节点，因此不能与 --repeat、--max-offline、--wait-empty 或 --keep-culprits-offline 同用。</translation>
    </message>
    <message>
        <source>The “health” command is quicker than a search, changes nothing, and often finds the bad node.</source>
        <translation>子命令“health”比排查更快，不做任何更改，且往往能找出故障节点。</translation>
    </message>
    <message>
        <source>Probe with a command on the head node; exit status 0: healthy, 125: cannot tell, 126 or 127: abort, any other: symptom</source>
        <translation>在头节点上用命令探测；退出状态 0 为正常，125 为无法判断，126 或 127 为中止，其他为有症状</translation>
    </message>
    <message>
        <source>each: run on every suspect (default); once: run once, in a job that holds all suspects; anywhere: let the scheduler choose</source>
        <translation>each：在每个可疑节点上运行（默认）；once：在占用全部可疑节点的作业中运行一次；anywhere：由调度器选择</translation>
    </message>
    <message>
        <source>How long the sweep may take to get its cores (30s)</source>
        <translation>参数扫描作业获得这些核的时限（30s）</translation>
    </message>
    <message>
        <source>A probe that takes longer than this counts as “cannot tell” (10m)</source>
        <translation>探测超过此时长即视为“无法判断”（10m）</translation>
    </message>
    <message>
        <source>The most nodes to take offline at once; half the suspects unless given</source>
        <translation>同时下线的最大节点数；默认为可疑节点的一半</translation>
    </message>
    <message>
        <source>Leave the bad nodes offline at the end</source>
        <translation>结束时让故障节点保持离线</translation>
    </message>
    <message>
        <source>A lower figure is better, as for a latency</source>
        <translation>数值越低越好，例如延迟</translation>
    </message>
    <message>
        <source>The figure or the run time in seconds of a good pair, to use instead of the median</source>
        <translation>正常节点对的数值或运行秒数，用于代替中位数</translation>
    </message>
    <message>
        <source>The practice cluster has been reset. Its fault is now on a different node.</source>
        <translation>练习集群已重置，故障已换到另一个节点上。</translation>
    </message>
    <message>
        <source>Do not ask before deleting the cluster&apos;s history</source>
        <translation>删除集群的历史记录前不询问</translation>
    </message>
    <message>
        <source>Record the cluster and send its alerts, without a window</source>
        <translation>记录集群并发送其告警，不打开窗口</translation>
    </message>
    <message>
        <source>The time between polls; 1m unless given</source>
        <translation>轮询间隔；默认为 1m</translation>
    </message>
    <message>
        <source>Keep the cluster&apos;s figures in this file, for node_exporter</source>
        <translation>将集群指标持续写入此文件，供 node_exporter 使用</translation>
    </message>
    <message>
        <source>KEY or KEY=VALUE; for a partition or node line, put PartitionName=NAME or NodeName=HOSTLIST first</source>
        <translation>KEY 或 KEY=VALUE；对于分区或节点的配置行，先写 PartitionName=NAME 或 NodeName=HOSTLIST</translation>
    </message>
    <message>
        <source>KEY=VALUE; edits after PartitionName=NAME or NodeName=HOSTLIST apply to that line</source>
        <translation>KEY=VALUE；写在 PartitionName=NAME 或 NodeName=HOSTLIST 之后的更改作用于该行</translation>
    </message>
    <message>
        <source>The SSH port; 0 uses the port from the SSH configuration</source>
        <translation>SSH 端口；0 表示使用 SSH 配置中的端口</translation>
    </message>
    <message>
        <source>The key&apos;s certificate; not needed if it is beside the key as KEY-cert.pub</source>
        <translation>密钥的证书；若证书以 KEY-cert.pub 为名与密钥放在一起，则无需指定</translation>
    </message>
    <message>
        <source>Do not fail over to another head node</source>
        <translation>不故障转移到其他头节点</translation>
    </message>
    <message>
        <source>Done and verified, as operation %1.</source>
        <translation>已完成并回读确认，记为操作 %1。</translation>
    </message>
    <message>
        <source>Done and verified. To reverse it: clusterdeck-cli undo %1</source>
        <translation>已完成并回读确认。撤销方法：clusterdeck-cli undo %1</translation>
    </message>
    <message>
        <source>To end a process: clusterdeck-cli deferral fix -c %1 --end PROCESS</source>
        <translation>如需结束某个进程：clusterdeck-cli deferral fix -c %1 --end PROCESS</translation>
    </message>
    <message>
        <source>“%1” is not of the form NODE:PID. “deferral strays” lists processes in that form.</source>
        <translation>“%1”不符合 NODE:PID 格式（即“deferral strays”列出进程的格式）。</translation>
    </message>
    <message>
        <source>The log&apos;s path on the head node (default: where Moab writes it)</source>
        <translation>头节点上日志的路径（默认为 Moab 写入的位置）</translation>
    </message>
    <message>
        <source>Search these nodes, whatever their load</source>
        <translation>搜索这些节点，无论其负载如何</translation>
    </message>
    <message>
        <source>This snapshot was taken at %1.</source>
        <translation>此快照创建于 %1。</translation>
    </message>
    <message>
        <source>This diagnosis was made at %1.</source>
        <translation>此诊断完成于 %1。</translation>
    </message>
    <message>
        <source>Give one or two jobs. With --nice, give only one job.</source>
        <translation>请指定一个或两个作业。使用 --nice 时只能指定一个作业。</translation>
    </message>
    <message>
        <source>Print and exit as a Nagios plug-in: 0 OK, 1 warning, 2 critical, 3 unknown</source>
        <translation>按 Nagios 插件的方式输出并退出：0 正常，1 警告，2 严重，3 未知</translation>
    </message>
    <message>
        <source>Hide a finding, or all findings of a rule, from now on</source>
        <translation>今后隐藏某条诊断结果，或某条规则的全部结果</translation>
    </message>
    <message>
        <source>Show a muted finding or rule again</source>
        <translation>重新显示已隐藏的诊断结果或规则</translation>
    </message>
    <message>
        <source>Show the queue&apos;s order with CPUs counted instead of job size</source>
        <translation>显示按 CPU 数而非作业规模计分时的队列顺序</translation>
    </message>
    <message>
        <source>--all skips these jobs. To clear them, give their ids.</source>
        <translation>--all 会跳过这些作业。如需清除，请指定其 ID。</translation>
    </message>
    <message>
        <source>Everything in error; “clear” still skips jobs that must be named explicitly</source>
        <translation>所有出错的项；“clear”仍会跳过必须明确指定的作业</translation>
    </message>
    <message>
        <source>Group the errors by cause, and check whether each cause still exists</source>
        <translation>按起因对错误分组，并检查各起因是否仍然存在</translation>
    </message>
    <message>
        <source>Clear the errors, and watch whether they return</source>
        <translation>清除错误，并观察其是否再次出现</translation>
    </message>
    <message>
        <source>Check the result once, without waiting</source>
        <translation>只检查一次结果，不等待</translation>
    </message>
    <message>
        <source>This account must be able to log in to the nodes from the head node without a password or other prompt.</source>
        <translation>此账户必须能从头节点登录各节点，且无需输入密码或回答其他提示。</translation>
    </message>
    <message>
        <source>Save a command as a check, with the result expected from a healthy node</source>
        <translation>将一条命令保存为检查，并记录正常节点应返回的结果</translation>
    </message>
    <message>
        <source>The shell command to run on each node</source>
        <translation>在每个节点上运行的 shell 命令</translation>
    </message>
    <message>
        <source>The timeout for each node (1m)</source>
        <translation>每个节点的超时时间（1m）</translation>
    </message>
    <message>
        <source>KEY=VALUE, where KEY is a key of sacctmgr or a complex; the value “none” removes a limit</source>
        <translation>KEY=VALUE，其中 KEY 为 sacctmgr 的键或 complex；值“none”表示取消限制</translation>
    </message>
    <message>
        <source>Only rows that match this search, written as in the console, such as: queue=gpu -state=down cores&gt;4</source>
        <translation>仅列出与此搜索匹配的行，写法与控制台中相同，例如：queue=gpu -state=down cores&gt;4</translation>
    </message>
    <message>
        <source>List the jobs that have ended instead</source>
        <translation>改为列出已结束的作业</translation>
    </message>
    <message>
        <source>The time zone of the log file, such as Europe/London (default: this computer&apos;s)</source>
        <translation>日志文件的时区，例如 Europe/London（默认为本机时区）</translation>
    </message>
    <message>
        <source>--time-zone goes with --log. A head node reports its own time zone.</source>
        <translation>--time-zone 须与 --log 一起使用。头节点会报告自己的时区。</translation>
    </message>
    <message>
        <source>Show the controller&apos;s log lines about this node, and the end of the node&apos;s own log</source>
        <translation>显示控制器日志中与此节点相关的行，以及该节点自身日志的末尾</translation>
    </message>
    <message>
        <source>Show the log lines about this job, from the controller and from the job&apos;s first node</source>
        <translation>显示控制器及作业首个节点的日志中与此作业相关的行</translation>
    </message>
    <message>
        <source>The command to run with sh on each node</source>
        <translation>在每个节点上用 sh 运行的命令</translation>
    </message>
    <message>
        <source>The timeout on each node; 1m unless given</source>
        <translation>每个节点上的超时时间；默认为 1m</translation>
    </message>
    <message>
        <source>Run on this many nodes at a time, and stop after a batch in which the command fails</source>
        <translation>每批在这么多节点上运行；若命令在某一批中失败，则在该批之后停止</translation>
    </message>
    <message>
        <source>Nothing is recorded for a node named “%1”.</source>
        <translation>没有节点“%1”的记录。</translation>
    </message>
    <message>
        <source>Compare with this time instead of the latest observation</source>
        <translation>与此时间比较，而不是与最近一次观测比较</translation>
    </message>
    <message>
        <source>Do not ask before deleting older records</source>
        <translation>删除更早的记录前不询问</translation>
    </message>
    <message>
        <source>A date, a time, or 30d for that long ago; %1 unless given</source>
        <translation>日期、时间，或用 30d 表示 30 天前；默认为 %1</translation>
    </message>
    <message>
        <source>A date includes that whole day; now unless given</source>
        <translation>指定日期时包含当天全天；默认为现在</translation>
    </message>
    <message>
        <source>The period must begin in the past, and before it ends.</source>
        <translation>时段的开始时间必须在过去，且早于结束时间。</translation>
    </message>
    <message>
        <source>A command to run with sh on each node, once the node has no jobs</source>
        <translation>节点上没有作业后，在每个节点上用 sh 运行的命令</translation>
    </message>
    <message>
        <source>The timeout for that command; 30m unless given</source>
        <translation>该命令的超时时间；默认为 30m</translation>
    </message>
    <message>
        <source>A command that reboots a node, run with sh instead of the scheduler&apos;s own reboot</source>
        <translation>用于重启节点的命令，以 sh 运行，代替调度器自带的重启方式</translation>
    </message>
    <message>
        <source>How long to wait for a node to come back; 20m unless given</source>
        <translation>等待节点恢复的时长；默认为 20m</translation>
    </message>
    <message>
        <source>How long a node may then take to pass the health check; 2m unless given</source>
        <translation>此后等待节点通过健康检查的时长；默认为 2m</translation>
    </message>
    <message>
        <source>Continue a rolling reboot that stopped early, with its original settings</source>
        <translation>按原有设置继续提前停止的滚动重启</translation>
    </message>
    <message>
        <source>Restored and verified.</source>
        <translation>已恢复并回读确认。</translation>
    </message>
    <message>
        <source>To handle drains made from another workstation, give -c NAME and leave out --resume.</source>
        <translation>如需处理其他工作站发起的排空，请指定 -c NAME，且不要使用 --resume。</translation>
    </message>
    <message>
        <source>This drain was meant to stay. To end it anyway, add: --operation %1</source>
        <translation>此排空本应保留。如仍要结束，请加上：--operation %1</translation>
    </message>
    <message>
        <source>No node is kept offline by a bisection from another workstation.</source>
        <translation>没有节点因其他工作站的二分法排查而保持离线。</translation>
    </message>
    <message>
        <source>Reverse the changes that interrupted operations left behind</source>
        <translation>撤销被中断的操作遗留的更改</translation>
    </message>
    <message>
        <source>Continue an interrupted bisection or rolling reboot instead</source>
        <translation>改为继续中断的二分法排查或滚动重启</translation>
    </message>
    <message>
        <source>List drains made from other workstations, and end the drains left by bisections</source>
        <translation>列出其他工作站的排空，并结束其中由二分法排查造成的排空</translation>
    </message>
    <message>
        <source>End the drains of this operation from another workstation instead</source>
        <translation>改为结束其他工作站上此操作的排空</translation>
    </message>
    <message>
        <source>The server&apos;s port, if it is not the standard port</source>
        <translation>服务器端口（非标准端口时指定）</translation>
    </message>
    <message>
        <source>Read the password from this file each time it is needed</source>
        <translation>每次需要密码时从此文件读取</translation>
    </message>
    <message>
        <source>Also send the file there</source>
        <translation>同时将文件发送到该地址</translation>
    </message>
    <message>
        <source>A time zone to use instead of this computer&apos;s</source>
        <translation>用于代替本机时区的时区</translation>
    </message>
    <message>
        <source>How often, which is also the period that the report covers</source>
        <translation>生成频率，也是报告涵盖的时段</translation>
    </message>
    <message>
        <source>The weekday, such as fri, or the day of the month, such as 15; the first day unless given</source>
        <translation>星期几（如 fri）或每月的第几天（如 15）；默认为第一天</translation>
    </message>
    <message>
        <source>The folder to save the report in</source>
        <translation>保存报告的目录</translation>
    </message>
    <message>
        <source>Or the addresses to mail the report to</source>
        <translation>或接收报告的邮件地址</translation>
    </message>
    <message>
        <source>Deliver reports automatically on a schedule</source>
        <translation>按计划自动投递报告</translation>
    </message>
    <message>
        <source>Change a schedule; what you do not name stays as it is</source>
        <translation>更改定时任务；未指定的内容保持不变</translation>
    </message>
    <message>
        <source>The schedule&apos;s id, as “list” shows it</source>
        <translation>计划的 ID，即“list”所显示的 ID</translation>
    </message>
    <message>
        <source>Another kind of report</source>
        <translation>改用其他报告类型</translation>
    </message>
    <message>
        <source>List the schedules, with the result of their last run</source>
        <translation>列出计划及其上次运行的结果</translation>
    </message>
    <message>
        <source>Deliver a schedule&apos;s report now, as a test</source>
        <translation>立即投递某个计划的报告，作为测试</translation>
    </message>
    <message>
        <source>Test whether each cluster&apos;s login works unattended</source>
        <translation>测试能否以无人值守方式登录各集群</translation>
    </message>
    <message>
        <source>Install a system timer that calls “run” every 5 minutes</source>
        <translation>安装每 5 分钟调用一次“run”的系统定时器</translation>
    </message>
    <message>
        <source>To clear the error state, add --clear-errors to “thresholds set”.</source>
        <translation>如需清除错误状态，请在“thresholds set”后加上 --clear-errors。</translation>
    </message>
    <message>
        <source>Show the thresholds with a suggestion, or preview edits</source>
        <translation>显示阈值及建议，或预览更改</translation>
    </message>
    <message>
        <source>--running takes no period.</source>
        <translation>--running 不能指定时段。</translation>
    </message>
    <message>
        <source>Only what this search finds</source>
        <translation>仅限符合此搜索条件的内容</translation>
    </message>
    <message>
        <source>List the accounts and users, with their shares, limits and jobs</source>
        <translation>列出账户和用户及其份额、限制和作业</translation>
    </message>
    <message>
        <source>List the GPUs, and the job that holds each</source>
        <translation>列出 GPU 及占用各 GPU 的作业</translation>
    </message>
    <message>
        <source>Only on these nodes</source>
        <translation>仅限这些节点</translation>
    </message>
    <message>
        <source>Compare what jobs asked for with what they used</source>
        <translation>比较作业的申请量与实际用量</translation>
    </message>
    <message>
        <source>user unless given</source>
        <translation>默认为 user</translation>
    </message>
    <message>
        <source>Sample the running jobs, in place of those that have ended</source>
        <translation>对运行中的作业采样，而非已结束的作业</translation>
    </message>
    <message>
        <source>List the scheduler&apos;s whole configuration</source>
        <translation>列出调度器的全部配置</translation>
    </message>
    <message>
        <source>The log&apos;s last line was written at %1.</source>
        <translation>日志的最后一行写于 %1。</translation>
    </message>
    <message>
        <source>No node is idle, and ClusterDeck found nothing that would keep a group from growing.</source>
        <translation>没有空闲节点，ClusterDeck 也未发现会阻止伸缩组扩容的因素。</translation>
    </message>
    <message>
        <source>%1 is at its maximum of %2, and more nodes are needed.</source>
        <translation>%1 已达到最大值 %2，但仍需要更多节点。</translation>
    </message>
    <message>
        <source>An autoscaler that finds a group through its nodes forgets the group when the last node is gone. Set the desired capacity to 1 to start the group again, and the minimum to 1 to prevent this.</source>
        <translation>如果自动伸缩器是通过节点得知伸缩组的，那么最后一个节点消失后它就会忘记该组。将期望容量设为 1 可重新启动该组，将最小值设为 1 可防止这种情况。</translation>
    </message>
    <message>
        <source>The group has no node, so ClusterDeck cannot tell whether these jobs would run in this group.</source>
        <translation>伸缩组没有节点，因此 ClusterDeck 无法判断这些作业是否会在此伸缩组中运行。</translation>
    </message>
    <message>
        <source>These nodes are out of service, so the scheduler will not power them up again: %1.</source>
        <translation>这些节点已停止服务，因此调度器不会再将其开机：%1。</translation>
    </message>
    <message>
        <source>Group %1 has instances that cost money but match no node of the scheduler: %2.</source>
        <translation>伸缩组 %1 中有实例正在计费，却不对应调度器的任何节点：%2。</translation>
    </message>
    <message>
        <source>The instances may have failed to join the cluster. If this group does not belong to the cluster, leave it out in the autoscaling settings.</source>
        <translation>这些实例可能未能加入集群。如果此伸缩组不属于该集群，请在自动伸缩设置中将其排除。</translation>
    </message>
    <message>
        <source>These nodes were taken offline before their current machines were launched, and are still offline: %1.</source>
        <translation>这些节点在其当前机器启动之前就已下线，至今仍处于离线状态：%1。</translation>
    </message>
    <message>
        <source>Nothing is broken: the autoscaler checks every 5 minutes, and retires an idle node only in the last 7 minutes of that node&apos;s billing hour. Nodes waiting to be retired: %1.</source>
        <translation>没有故障：自动伸缩器每 5 分钟检查一次，且只在空闲节点自身计费小时的最后 7 分钟内将其回收。等待回收的节点：%1。</translation>
    </message>
    <message>
        <source>Nothing is broken: a node is powered down once it has been idle for long enough. Nodes waiting to be powered down: %1.</source>
        <translation>没有故障：节点空闲足够长的时间后就会关机。等待关机的节点：%1。</translation>
    </message>
    <message>
        <source>These nodes had no job during a whole retirement window, but the autoscaler still calls them “not exhausted”: %1.</source>
        <translation>这些节点在整个回收窗口期内都没有作业，但自动伸缩器仍称其为“not exhausted”：%1。</translation>
    </message>
    <message>
        <source>The autoscaler does not know when these nodes were launched. Check aws_ctime in their files under /opt/clusterware/var/lib/members, and the head node&apos;s clock.</source>
        <translation>自动伸缩器不知道这些节点的启动时间。请检查 /opt/clusterware/var/lib/members 下相应文件中的 aws_ctime，以及头节点的时钟。</translation>
    </message>
    <message>
        <source>These nodes have been idle for longer than the configured idle time, but are still up: %1.</source>
        <translation>这些节点空闲已超过设定的空闲时长，但仍在运行：%1。</translation>
    </message>
    <message>
        <source>These idle nodes are kept because the group is at its minimum: %1.</source>
        <translation>这些空闲节点因伸缩组已达最小值而保留：%1。</translation>
    </message>
    <message>
        <source>These idle nodes are protected from scale-in, so the group will not terminate them: %1.</source>
        <translation>这些空闲节点受缩容保护，因此伸缩组不会终止它们：%1。</translation>
    </message>
    <message>
        <source>If the protection is not intended, remove it with “aws autoscaling set-instance-protection”.</source>
        <translation>如果并非有意设置该保护，请用“aws autoscaling set-instance-protection”解除。</translation>
    </message>
    <message>
        <source>These idle nodes are excluded from power saving: %1.</source>
        <translation>这些空闲节点被排除在节能之外：%1。</translation>
    </message>
    <message>
        <source>That is correct for a permanent node. If this is a cloud node, its autoscaling_group tag is missing.</source>
        <translation>对固定节点而言这是正常的。如果是云节点，则说明它缺少 autoscaling_group 标签。</translation>
    </message>
    <message>
        <source>These nodes are idle and no setting of the group keeps them, but no autoscaler seems to be running: %1.</source>
        <translation>这些节点空闲，伸缩组中也没有任何设置要保留它们，但似乎没有自动伸缩器在运行：%1。</translation>
    </message>
    <message>
        <source>An earlier fault, now over: %1</source>
        <translation>先前的故障，现已结束：%1</translation>
    </message>
    <message>
        <source>%1 was launched at %2, so its retirement window is %3 to %4, and it will be retired at the %5 check.</source>
        <translation>%1 于 %2 启动，因此其回收窗口期为 %3 至 %4，将在 %5 的检查中被回收。</translation>
    </message>
    <message>
        <source>%1 has been idle since %2, and is due to be powered down after %3, at %4.</source>
        <translation>%1 自 %2 起空闲，应在满 %3 后关机，即 %4。</translation>
    </message>
    <message>
        <source>Under per-second billing, the wait costs up to %1. Under hourly billing it is already paid for. With launch times, ClusterDeck could tell when each node will be retired.</source>
        <translation>按秒计费时，等待最多花费 %1。按小时计费时，这段时间已经付费。如有启动时间，ClusterDeck 就能得出每个节点何时被回收。</translation>
    </message>
    <message>
        <source>If idle nodes are retired meanwhile, the group may never reach that size.</source>
        <translation>如果期间有空闲节点被回收，伸缩组可能永远达不到该规模。</translation>
    </message>
    <message>
        <source>Group %1 grows so slowly that it will never have the %2 that job %3 needs at once.</source>
        <translation>伸缩组 %1 扩容太慢，永远达不到作业 %3 同时所需的 %2。</translation>
    </message>
    <message>
        <source>Keep these idle nodes if you can: job %1 needs them, together with nodes that have yet to start.</source>
        <translation>请尽量保留这些空闲节点：作业 %1 需要它们以及尚未启动的节点。</translation>
    </message>
    <message>
        <source>Find out why job %1 does not end. Once it has ended, release job %2.</source>
        <translation>请查明作业 %1 为何不结束。待其结束后，释放作业 %2。</translation>
    </message>
    <message>
        <source>Job %1 is not the cause.</source>
        <translation>问题不在作业 %1。</translation>
    </message>
    <message>
        <source>A node reserved for job %1 was busy with work outside any job. Moab therefore delayed the job&apos;s reservation until it overlapped the next reservation, and deferred the job.</source>
        <translation>为作业 %1 预留的某个节点正忙于作业之外的工作，因此 Moab 将该预留后移，与下一个预留重叠，并推迟了该作业。</translation>
    </message>
    <message>
        <source>Find the node that has load but no job. It may not be the node that Moab names. End the stray process or drain the node, and then release job %1.</source>
        <translation>请找出有负载却无作业的节点，它不一定是 Moab 所指的节点。结束残留进程或排空该节点，然后释放作业 %1。</translation>
    </message>
    <message>
        <source>Job %1 is not the cause: it has not started. The reservation of job %2 was delayed until the two jobs&apos; reservations overlapped, and job %2 was deferred.</source>
        <translation>问题不在作业 %1：它尚未启动。作业 %2 的预留被后移，致使两个作业的预留重叠，于是作业 %2 被推迟。</translation>
    </message>
    <message>
        <source>Job %1 was deferred, and Moab blames job %2 on %3. There is no sign that a busy node caused the delay.</source>
        <translation>作业 %1 被推迟，Moab 将其归咎于 %3 上的作业 %2。没有迹象表明延迟是由繁忙节点造成的。</translation>
    </message>
    <message>
        <source>Fix the cause, and then release the job.</source>
        <translation>请先排除原因，再释放作业。</translation>
    </message>
    <message>
        <source>These nodes have a high load but run no job: %1.</source>
        <translation>这些节点负载很高，却没有运行作业：%1。</translation>
    </message>
    <message>
        <source>That limit is %1, which applies unless a job sets its own limit with %2.</source>
        <translation>该限制是 %1；除非作业用 %2 自行指定，否则均适用此限制。</translation>
    </message>
    <message>
        <source>That limit is %1, the most that the job could get.</source>
        <translation>该限制是 %1，即作业能得到的上限。</translation>
    </message>
    <message>
        <source>No more time is allowed where the job ran. Let the job save its work and continue in a second job, or use a queue with a longer limit.</source>
        <translation>作业运行之处不允许更长的时间。请让作业保存进度并在第二个作业中继续，或使用时限更长的队列。</translation>
    </message>
    <message>
        <source>That is the default for a job that requests no time limit of its own.</source>
        <translation>这是未自行指定时限的作业的默认值。</translation>
    </message>
    <message>
        <source>No more memory is allowed where the job ran. Use a queue with a higher limit.</source>
        <translation>作业运行之处不允许更多内存。请使用限制更高的队列。</translation>
    </message>
    <message>
        <source>That is the default for a job that does not say how much memory it needs.</source>
        <translation>这是未指定所需内存的作业的默认值。</translation>
    </message>
    <message>
        <source>Check that the job&apos;s working folder and output folder exist on the nodes, and that you may write there. If both are fine, ask an administrator.</source>
        <translation>请检查作业的工作目录和输出目录在节点上是否存在，以及您是否有写入权限。如果都没有问题，请联系管理员。</translation>
    </message>
    <message>
        <source>The job had asked for a signal %1 before its time limit of %2, and that signal ended it.</source>
        <translation>该作业请求在 %2 的时限到达前 %1 接收信号，并因该信号而终止。</translation>
    </message>
    <message>
        <source>Check the job&apos;s own output to see whether that is what happened.</source>
        <translation>请查看作业自身的输出，确认是否属于这种情况。</translation>
    </message>
    <message>
        <source>The scheduler ended job %1 because it reached a limit. The record does not say which limit.</source>
        <translation>作业 %1 因达到某项限制而被调度器终止。记录中未说明是哪项限制。</translation>
    </message>
    <message>
        <source>A node failed while the job ran</source>
        <translation>作业运行期间有节点发生故障</translation>
    </message>
    <message>
        <source>%1 was last written at a time when the job was not running, so it is not shown.</source>
        <translation>%1 的最后写入时间不在作业运行期间，因此不予显示。</translation>
    </message>
    <message>
        <source>This delay is normal after the scheduler has put a job back in the queue. Nothing needs to be done.</source>
        <translation>调度器将作业重新排队后出现这段延迟是正常的。无需任何操作。</translation>
    </message>
    <message>
        <source>The scheduler has been waiting up to %1 for the cleanup to finish.</source>
        <translation>调度器等待清理完成最长已达 %1。</translation>
    </message>
    <message>
        <source>The scheduler does not report how long it has been waiting.</source>
        <translation>调度器不报告已等待多久。</translation>
    </message>
    <message>
        <source>To find nodes on which jobs fail, ClusterDeck needs the complete accounting records. %1</source>
        <translation>要找出作业在其上失败的节点，ClusterDeck 需要完整的记账记录。%1</translation>
    </message>
    <message>
        <source>The job failed because a node failed</source>
        <translation>作业因节点故障而失败</translation>
    </message>
    <message>
        <source>An administrator has put the job on hold</source>
        <translation>管理员搁置了该作业</translation>
    </message>
    <message>
        <source>The job can never start, because a job that it depends on did not end as required</source>
        <translation>该作业永远无法启动，因为它所依赖的作业未按要求结束</translation>
    </message>
    <message>
        <source>The owner has put the job on hold</source>
        <translation>所有者搁置了该作业</translation>
    </message>
    <message>
        <source>Clearing removes all of the job&apos;s dependencies, so the job runs without the results of the jobs that it depends on.</source>
        <translation>清除会去掉该作业的所有依赖，因此它将在缺少所依赖作业的结果的情况下运行。</translation>
    </message>
    <message>
        <source>Clearing runs the job&apos;s failed tasks again, which the owner may not want.</source>
        <translation>清除会重新运行该作业中失败的任务，所有者可能并不希望如此。</translation>
    </message>
    <message>
        <source>Install the version that the similar nodes have.</source>
        <translation>请安装同类节点所用的版本。</translation>
    </message>
    <message>
        <source>Unless the node was built with less memory, look for a memory module that has failed or is disabled.</source>
        <translation>除非该节点本来就配置了较少的内存，否则请查找故障或被禁用的内存条。</translation>
    </message>
    <message>
        <source>Compare the BIOS settings for threads and cores with the settings of similar nodes.</source>
        <translation>请将 BIOS 中的线程和核设置与同类节点的设置进行比较。</translation>
    </message>
    <message>
        <source>Set the governor that the similar nodes have, with cpupower or tuned.</source>
        <translation>请用 cpupower 或 tuned 设置与同类节点相同的调频策略。</translation>
    </message>
    <message>
        <source>An Ethernet link has a different MTU than on similar nodes</source>
        <translation>以太网链路的 MTU 与同类节点不同</translation>
    </message>
    <message>
        <source>Set the same MTU as on similar nodes. Large packets may be lost until then.</source>
        <translation>请设置与同类节点相同的 MTU。在此之前，大数据包可能会丢失。</translation>
    </message>
    <message>
        <source>The mount is listed in /etc/fstab.</source>
        <translation>该挂载点列在 /etc/fstab 中。</translation>
    </message>
    <message>
        <source>This account has no permission to access %1.</source>
        <translation>此账户无权访问 %1。</translation>
    </message>
    <message>
        <source>Check the mount&apos;s file server. If other nodes can use the mount, check this node&apos;s network, or reboot the node.</source>
        <translation>请检查该挂载点的文件服务器。如果其他节点能使用该挂载点，请检查此节点的网络，或重启此节点。</translation>
    </message>
    <message>
        <source>Mount the file system. If it was not mounted at boot, make the mount wait for the network.</source>
        <translation>请挂载该文件系统。如果是启动时没挂上，请让它等网络就绪后再挂载。</translation>
    </message>
    <message>
        <source>Use “du -x” to find what fills the disk. Often it is a log, or files that jobs left behind.</source>
        <translation>请用“du -x”查找占用空间的内容。通常是日志或作业遗留的文件。</translation>
    </message>
    <message>
        <source>Use “du -x --inodes” to find the folder that holds the most files.</source>
        <translation>请用“du -x --inodes”查找文件最多的目录。</translation>
    </message>
    <message>
        <source>The login took more than a minute, so the check did not start.</source>
        <translation>登录耗时超过一分钟，因此检查未能开始。</translation>
    </message>
    <message>
        <source>Look for a mount or a device that hangs. If you cannot unblock it, drain the node and reboot it.</source>
        <translation>请查找卡住的挂载点或设备。如果无法恢复，请排空并重启节点。</translation>
    </message>
    <message>
        <source>On the node&apos;s console, look for a mount that hangs, such as the home folder or a folder on the PATH.</source>
        <translation>请在节点的控制台上查找卡住的挂载点，例如主目录或 PATH 中的某个目录。</translation>
    </message>
    <message>
        <source>The clock is not synchronized with a time server</source>
        <translation>时钟未与任何时间服务器同步</translation>
    </message>
    <message>
        <source>A job&apos;s owner is unknown, or has a different uid than on similar nodes</source>
        <translation>作业的所有者未知，或其 uid 与同类节点上的不同</translation>
    </message>
    <message>
        <source>A service that runs on similar nodes is not running</source>
        <translation>同类节点上运行的某项服务在此未运行</translation>
    </message>
    <message>
        <source>Boot the same kernel as on similar nodes, unless an update is in progress.</source>
        <translation>除非正在更新，否则请用与同类节点相同的内核启动。</translation>
    </message>
    <message>
        <source>Use lsof to find the process that keeps the files open, or raise fs.file-max.</source>
        <translation>请用 lsof 查找占用这些文件的进程，或调高 fs.file-max。</translation>
    </message>
    <message>
        <source>Fix the problem that NHC reports. If NHC drained the node, NHC then resumes it.</source>
        <translation>请修复 NHC 报告的问题。如果节点是 NHC 排空的，NHC 随后会让它重新上线。</translation>
    </message>
    <message>
        <source>Drain the node, then reset its GPUs with “nvidia-smi -r” or reboot it. Skip this if it has been done since the error.</source>
        <translation>请排空节点，然后用“nvidia-smi -r”重置其 GPU，或重启节点。如果出错后已这样处理过，则可跳过。</translation>
    </message>
    <message>
        <source>%L1 of %L2 nodes have this fault, so look first at what they share: a server, a switch, their image or their configuration. If only one node had it, the advice would be: %3</source>
        <translation>%L2 个节点中有 %L1 个存在此故障，因此请先检查它们的共同之处：服务器、交换机、镜像或配置。若只有一个节点如此，则建议：%3</translation>
    </message>
    <message>
        <source>No log of %1 was found in a file, in the journal or in syslog. To read the journal or syslog, an account other than root must be in the group systemd-journal or adm.</source>
        <translation>在文件、journal 和 syslog 中均未找到 %1 的日志。非 root 账户需要属于 systemd-journal 或 adm 组才能读取 journal 或 syslog。</translation>
    </message>
    <message>
        <source>This account may not read %1, the log of %2. %3 Give the account read permission, or set up the cluster in ClusterDeck to use sudo and add a sudo rule for tail.</source>
        <translation>此账户无权读取 %2 的日志 %1。%3请授予该账户读取权限，或在 ClusterDeck 中将集群设置为使用 sudo，并为 tail 添加 sudo 规则。</translation>
    </message>
    <message>
        <source>The daemon may be overloaded, or may be waiting for a file system, a name service or its accounting.</source>
        <translation>该守护进程可能已过载，或正在等待文件系统、名称服务或其记账系统。</translation>
    </message>
    <message>
        <source>Not checked: the controller&apos;s log, which is the only record of refused submissions. %1</source>
        <translation>未检查：控制器的日志，只有它能显示被拒绝的提交。%1</translation>
    </message>
    <message>
        <source>If the daemon&apos;s files are on a shared file system, it may have been mounted too late. Add RequiresMountsFor to the daemon&apos;s service.</source>
        <translation>如果守护进程的文件位于共享文件系统上，可能是挂载得太晚。请为该守护进程的服务添加 RequiresMountsFor。</translation>
    </message>
    <message>
        <source>systemd did not start it, because a condition of the service was not met. For example, its configuration may have been missing.</source>
        <translation>systemd 没有启动它，因为该服务的某个条件不满足。例如，当时可能缺少配置文件。</translation>
    </message>
    <message>
        <source>Its log shows no shutdown, so it was killed or has crashed.</source>
        <translation>其日志中没有关闭记录，因此它是被强制终止或崩溃了。</translation>
    </message>
    <message>
        <source>Nothing answers at the address that the scheduler has for that host, and the host&apos;s name resolves to a different address.</source>
        <translation>调度器记录的该主机地址没有任何应答，而其名称解析到另一个地址。</translation>
    </message>
    <message>
        <source>Neither ssh nor %1 on that host answers the head node.</source>
        <translation>该主机上的 ssh 和 %1 都不应答头节点。</translation>
    </message>
    <message>
        <source>ClusterDeck can examine the host only if this account can ssh to it from the head node without a prompt. Allow that, or set up the cluster in ClusterDeck to use sudo and add a sudo rule for ssh.</source>
        <translation>只有此账户能从头节点通过 ssh 免交互访问该主机，ClusterDeck 才能检查它。请允许这种访问，或在 ClusterDeck 中将集群设置为使用 sudo，并为 ssh 添加 sudo 规则。</translation>
    </message>
    <message>
        <source>%1 runs and listens there, but a firewall blocks the head node from reaching port %2.</source>
        <translation>%1 正在该主机上运行并监听，但防火墙阻止头节点访问端口 %2。</translation>
    </message>
    <message>
        <source>The log is so long that only the latest %L1 relevant lines are used.</source>
        <translation>日志过长，因此只使用最近 %L1 行相关内容。</translation>
    </message>
    <message>
        <source>The last line does not end with a line break, so it may be incomplete.</source>
        <translation>最后一行没有以换行符结尾，可能不完整。</translation>
    </message>
    <message>
        <source>Copy only the days that you need into a smaller file.</source>
        <translation>请只把所需的那几天复制到一个较小的文件中。</translation>
    </message>
    <message>
        <source>The lines seem to be cut after %1 characters, which may hide findings. Use the original log file.</source>
        <translation>各行似乎在 %1 个字符后被截断，可能会掩盖问题。请使用原始日志文件。</translation>
    </message>
    <message>
        <source>The host on which the job failed is not known. The path may be missing there.</source>
        <translation>不知道作业是在哪台主机上失败的。那台主机上可能缺少该路径。</translation>
    </message>
    <message>
        <source>The path was not checked on %1, where the job failed. That check needs ssh from the head node.</source>
        <translation>未在作业失败的 %1 上检查该路径。此检查需要从头节点使用 ssh。</translation>
    </message>
    <message>
        <source>If you cleared the error now, the job would fail again on %1. Mount or create %2 there, or have the job submitted again with a path that all hosts share.</source>
        <translation>如果现在清除错误，作业会在 %1 上再次失败。请在该处挂载或创建 %2，或改用所有主机共享的路径重新提交作业。</translation>
    </message>
    <message>
        <source>Job %1 gets %L2 more points than job %3 for the same %4 CPUs, only because of the number of nodes that it requests.</source>
        <translation>同样是 %4 个 CPU，作业 %1 比作业 %3 多得 %L2 分，仅仅是因为它请求的节点数。</translation>
    </message>
    <message>
        <source>Without that difference, job %1 would keep its place in the order.</source>
        <translation>若没有这一差别，作业 %1 的排位也不会改变。</translation>
    </message>
    <message>
        <source>To count only CPUs, set %1. Note, however, that where nodes are shared, a job that wants whole nodes really does cost the cluster more.</source>
        <translation>如只想按 CPU 计分，请设置 %1。但另一方面，在共享节点上，要求整节点的作业确实会占用集群更多资源。</translation>
    </message>
    <message>
        <source>The priority of job %1 comes mainly from one factor: %2, with %3 points.</source>
        <translation>对作业 %1 贡献最大的因子是 %2，计 %3 分。</translation>
    </message>
    <message>
        <source>Job %1 is ahead of job %2, mainly because of one factor: %3, with %4 points more.</source>
        <translation>作业 %1 排在作业 %2 之前，最主要的因子是 %3，多出 %4 分。</translation>
    </message>
    <message>
        <source>Priorities are refreshed only every few minutes. If the difference remains, ClusterDeck&apos;s predictions of priority may be wrong.</source>
        <translation>优先级每隔几分钟才刷新一次。如果差异持续存在，ClusterDeck 对优先级的预测可能不准确。</translation>
    </message>
    <message>
        <source>Relative to their shares, %1 has recently used more of the cluster than %2. Past usage counts less as time passes.</source>
        <translation>相对于各自在集群中的份额，%1 最近的用量多于 %2。过去用量的影响会随时间减弱。</translation>
    </message>
    <message>
        <source>Its nodes have almost no load: %1.</source>
        <translation>其节点几乎没有负载：%1。</translation>
    </message>
    <message>
        <source>The use of its GPUs was not measured.</source>
        <translation>未测量其 GPU 的使用情况。</translation>
    </message>
    <message>
        <source>Ask the owner before you cancel the job. You can send this: “%1”</source>
        <translation>取消作业前请先询问所有者。可发送以下内容：“%1”</translation>
    </message>
    <message>
        <source>A large job holds its cores or GPUs, and does no work</source>
        <translation>大型作业占用核或 GPU，却不进行计算</translation>
    </message>
    <message>
        <source>Check for a failed memory module or GPU, a BIOS setting, or a mistake in the configuration.</source>
        <translation>请检查内存条或 GPU 是否损坏，以及 BIOS 设置或配置是否有误。</translation>
    </message>
    <message>
        <source>%1 has %2, but similar nodes have %3.</source>
        <translation>%1 有 %2，而同类节点有 %3。</translation>
    </message>
    <message>
        <source>These nodes are smaller than similar nodes: %1.</source>
        <translation>这些节点的配置低于同类节点：%1。</translation>
    </message>
    <message>
        <source>That is normal during an upgrade. Otherwise install the same version everywhere.</source>
        <translation>升级期间这是正常的。否则请在各处安装同一版本。</translation>
    </message>
    <message>
        <source>Check the time service on both machines. Schedulers refuse credentials when clocks differ by minutes.</source>
        <translation>请检查两台机器的时间服务。时钟相差数分钟时，调度器会拒绝凭据。</translation>
    </message>
    <message>
        <source>%1 says that it booted at %2, which is in the future.</source>
        <translation>%1 报告的启动时间为 %2，而该时间尚未到来。</translation>
    </message>
    <message>
        <source>Nodes run a different version than the scheduler</source>
        <translation>节点运行的版本与调度器不同</translation>
    </message>
    <message>
        <source>Jobs keep failing on %1: %2 of its %3 jobs in the last day failed, most within a minute.</source>
        <translation>作业在 %1 上接连失败：过去一天里，其 %3 个作业中有 %2 个失败，多数不到一分钟。</translation>
    </message>
    <message>
        <source>Failed jobs have node %1 in common: %2 of the %3 jobs that used it in the last day failed.</source>
        <translation>失败的作业都用到了节点 %1：过去一天里，使用过它的 %3 个作业中有 %2 个失败。</translation>
    </message>
    <message>
        <source>Jobs that failed there: %1</source>
        <translation>在该节点上失败的作业：%1</translation>
    </message>
    <message>
        <source>Of the jobs that did not use this node, %1 of %2 failed.</source>
        <translation>在未使用此节点的 %2 个作业中，有 %1 个失败。</translation>
    </message>
    <message>
        <source>Take the node offline before more jobs fail, and check its mounts, disks and logs.</source>
        <translation>请在更多作业失败之前将该节点下线，并检查其挂载、磁盘和日志。</translation>
    </message>
    <message>
        <source>The node is out of service now. Check its mounts, disks and logs before you return it to service.</source>
        <translation>该节点现已停止服务。请在恢复其服务之前检查其挂载、磁盘和日志。</translation>
    </message>
    <message>
        <source>“%1” was a temporary change, and is due to be undone.</source>
        <translation>“%1”是临时更改，现已到撤销时间。</translation>
    </message>
    <message>
        <source>Undo the changes that remain from this operation.</source>
        <translation>请撤销此操作遗留的更改。</translation>
    </message>
    <message>
        <source>If you still want the change, make it again, and add it to the scheduler&apos;s configuration file.</source>
        <translation>如果仍需要此更改，请重新更改，并将其写入调度器的配置文件。</translation>
    </message>
    <message>
        <source>A bisection started on another workstation keeps %1 offline.</source>
        <translation>在其他工作站上启动的二分法排查使 %1 处于离线状态。</translation>
    </message>
    <message>
        <source>If that workstation is gone, bring the nodes online.</source>
        <translation>如果该工作站已不存在，请将这些节点上线。</translation>
    </message>
    <message>
        <source>A bisection started on another workstation keeps nodes offline</source>
        <translation>在其他工作站上启动的二分法排查使节点处于离线状态</translation>
    </message>
    <message>
        <source>A health check failed there. Fix the problem that it reports. Most health checkers then bring the node online by themselves. If you bring the node online before the fix, they drain it again.</source>
        <translation>该节点的健康检查失败。请修复其报告的问题。多数检查程序随后会自行将节点上线。如果在修复之前将节点上线，它们会再次将其排空。</translation>
    </message>
    <message>
        <source>Somebody took these nodes out of service. Bring them online if the reason no longer applies.</source>
        <translation>有人停止了这些节点的服务。如果原因已不成立，请将其上线。</translation>
    </message>
    <message>
        <source>Raise the threshold if the load is normal for these hosts. Otherwise find what causes the load.</source>
        <translation>如果该负载对这些主机而言是正常的，请调高阈值；否则请查明负载的来源。</translation>
    </message>
    <message>
        <source>Check that the scheduler is running, and check the maximum that the job itself sets. A bad node that looks healthy can cause this too. A bisection can find that node.</source>
        <translation>请确认调度器正在运行，并检查作业自身设置的上限。某个看似正常的故障节点也可能造成这种情况。可用二分法找出该节点。</translation>
    </message>
    <message>
        <source>Jobs wait in a queue that starts no jobs</source>
        <translation>作业在不启动作业的队列中等待</translation>
    </message>
    <message>
        <source>%1 cannot work without that path.</source>
        <translation>没有该路径，%1 无法工作。</translation>
    </message>
    <message>
        <source>%1 The log of %2 last reported this %3 ago.</source>
        <translation>%1%2 的日志最近一次报告此问题是在 %3 前。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s daemons cannot write their files, or will soon be unable to</source>
        <translation>调度器的守护进程无法写入文件，或即将无法写入</translation>
    </message>
    <message>
        <source>A daemon has recently logged a known fault</source>
        <translation>某个守护进程最近记录了已知故障</translation>
    </message>
    <message>
        <source>Cores are idle because jobs without a memory request get all of a node&apos;s memory</source>
        <translation>未指定内存的作业占用整个节点的内存，导致核空闲</translation>
    </message>
    <message>
        <source>A few users occupy the nodes with long jobs, and there is no limit per user</source>
        <translation>少数用户的长作业占用着节点，且没有针对每个用户的限制</translation>
    </message>
    <message>
        <source>Jobs wait because all licences of one kind are in use</source>
        <translation>某种许可证已全部被占用，因此作业在等待</translation>
    </message>
    <message>
        <source>A limit or quota is used up, or the job asks for more than it allows</source>
        <translation>限制或配额已用尽，或作业的请求超出其允许的范围</translation>
    </message>
    <message>
        <source>The job depends on another job</source>
        <translation>该作业依赖于另一个作业</translation>
    </message>
    <message>
        <source>Jobs without a memory request get all of a node&apos;s memory</source>
        <translation>未指定内存的作业会分到节点的全部内存</translation>
    </message>
    <message>
        <source>A few users occupy the job&apos;s nodes with long jobs</source>
        <translation>少数用户的长作业占用着该作业所需的节点</translation>
    </message>
    <message>
        <source>No cause was found</source>
        <translation>未发现原因</translation>
    </message>
    <message>
        <source>Idle nodes are still up after they should have been shut down</source>
        <translation>空闲节点在应当关闭后仍在运行</translation>
    </message>
    <message>
        <source>Instances are running, but the scheduler does not list them as nodes</source>
        <translation>实例在运行，但调度器未将其列为节点</translation>
    </message>
    <message>
        <source>Nodes are idle, and no active autoscaler was found</source>
        <translation>节点空闲，且未发现正在工作的自动伸缩器</translation>
    </message>
    <message>
        <source>A job was deferred because another job ran past its time limit</source>
        <translation>作业因另一个作业超过时限而被推迟</translation>
    </message>
    <message>
        <source>A job was deferred because two reservations conflicted</source>
        <translation>作业因两个预留冲突而被推迟</translation>
    </message>
    <message>
        <source>A job overtakes an equal job only because it specifies a node count</source>
        <translation>某个作业仅因指定了节点数就超过了同等的作业</translation>
    </message>
    <message>
        <source>This check needs an answer from the scheduler.</source>
        <translation>此项检查需要调度器的响应。</translation>
    </message>
    <message>
        <source>Job %1 waits with %2 left idle, because a job without a memory request is given all the memory of its node.</source>
        <translation>作业 %1 在等待，却有 %2 空闲，因为未指定内存的作业会分到所在节点的全部内存。</translation>
    </message>
    <message>
        <source>On %1, the running job has no memory request, so it was given all of the node&apos;s memory.</source>
        <translation>在 %1 上，运行中的作业未指定内存，因此分到了节点的全部内存。</translation>
    </message>
    <message>
        <source>Job %1 has no memory request, so it waits for a node whose memory is all free.</source>
        <translation>作业 %1 未指定内存，因此在等待内存全部空闲的节点。</translation>
    </message>
    <message>
        <source>Priority and fair share only decide the order of waiting jobs. They never take a node away from a running job.</source>
        <translation>优先级和公平共享只决定等待作业的顺序，不会从运行中的作业收回节点。</translation>
    </message>
    <message>
        <source>There is room for job %1 now, but it may start before the jobs ahead of it only if it cannot delay them. Its time limit is %2.</source>
        <translation>现在有资源可运行作业 %1，但只有不会延迟排在前面的作业时，它才能先启动。其时限为 %2。</translation>
    </message>
    <message>
        <source>With a shorter time limit, the job may fit into the gap before the jobs ahead of it start.</source>
        <translation>缩短时限后，作业也许能利用排在前面的作业启动之前的空隙。</translation>
    </message>
    <message>
        <source>If you give your job a shorter time limit, it may fit into a gap and start earlier.</source>
        <translation>如果您缩短作业的时限，它也许能利用空隙提前启动。</translation>
    </message>
    <message>
        <source>There is room for job %1, but it may be waiting for nodes that span fewer network switches.</source>
        <translation>有足够资源运行作业 %1，但它可能在等待跨越更少交换机的节点。</translation>
    </message>
    <message>
        <source>consecutive nodes</source>
        <translation>连续的节点</translation>
    </message>
    <message>
        <source>no other job on its nodes</source>
        <translation>独占节点</translation>
    </message>
    <message>
        <source>no other user on its nodes</source>
        <translation>不与其他用户共用节点</translation>
    </message>
    <message>
        <source>Job %1 can never start: it depends on job %2, which did not end as required (%3).</source>
        <translation>作业 %1 永远无法启动：它依赖于作业 %2，而后者未按要求的方式结束（%3）。</translation>
    </message>
    <message>
        <source>Only one of these dependencies must be met: %1</source>
        <translation>只需满足以下依赖之一：%1</translation>
    </message>
    <message>
        <source>The job can start once that dependency is met, or if you remove the dependency.</source>
        <translation>该依赖满足后，或您将其去掉后，作业即可启动。</translation>
    </message>
    <message>
        <source>Job %1 needs %2, and the nodes that exist now cannot provide that.</source>
        <translation>作业 %1 需要 %2，现有的节点无法满足。</translation>
    </message>
    <message>
        <source>The %1 is configured with another %2, which the scheduler does not list. Such nodes are powered down, or have not been added yet.</source>
        <translation>%1 还配置了另外 %2，但调度器未列出。这些节点已关机，或尚未添加。</translation>
    </message>
    <message>
        <source>The job can start once more nodes have been added, or if you ask for less.</source>
        <translation>添加更多节点后，或您减少请求后，作业即可启动。</translation>
    </message>
    <message>
        <source>Job %1 asks for %2 by name, but %3 can never run the job there.</source>
        <translation>作业 %1 指名请求 %2，但在 %3 中永远无法在其上运行。</translation>
    </message>
    <message>
        <source>All nodes of the job must share one of these features: %1.</source>
        <translation>该作业的所有节点必须具有以下特性中的同一个：%1。</translation>
    </message>
    <message>
        <source>An administrator must return these nodes to service.</source>
        <translation>必须由管理员恢复这些节点的服务。</translation>
    </message>
    <message>
        <source>That is no fault of your job. An administrator has to return these nodes to service.</source>
        <translation>这不是您作业的问题。需要由管理员恢复这些节点的服务。</translation>
    </message>
    <message>
        <source>Job %1 could not finish before reservation %2 takes the nodes in %3. The job&apos;s time limit is %4.</source>
        <translation>预留 %2 将在 %3 后占用这些节点，作业 %1 无法在此之前完成。该作业的时限为 %4。</translation>
    </message>
    <message>
        <source>If you give the job a time limit under %1, it can run before the reservation.</source>
        <translation>如果您将作业的时限设为小于 %1，它就可以在预留开始前运行。</translation>
    </message>
    <message>
        <source>The job can start after the reservation ends, or inside the reservation if an administrator gives the owner access.</source>
        <translation>作业可在预留结束后启动；如果管理员允许所有者使用该预留，也可在预留内启动。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner can ask for fewer licences, or an administrator can add more.</source>
        <translation>等待无济于事。所有者可以减少请求的许可证数量，或由管理员增加许可证。</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask for fewer licences.</source>
        <translation>等待无济于事。请减少请求的许可证数量。</translation>
    </message>
    <message>
        <source>You do not need to do anything. The job can start when other jobs give the licence back.</source>
        <translation>您无需做任何事。其他作业归还许可证后，该作业即可启动。</translation>
    </message>
    <message>
        <source>Spent budget does not come back when jobs end. An administrator can raise the budget or reset the usage. If some budget is left, a shorter time limit may be enough.</source>
        <translation>已用掉的预算不会在作业结束后返还。管理员可以提高预算或重置用量。如果预算还有剩余，缩短时限也许可行。</translation>
    </message>
    <message>
        <source>Please ask an administrator for a larger budget.</source>
        <translation>请向管理员申请更多预算。</translation>
    </message>
    <message>
        <source>You can shorten the job&apos;s time limit, or ask an administrator for a larger budget.</source>
        <translation>您可以缩短作业的时限，或向管理员申请更多预算。</translation>
    </message>
    <message>
        <source>Waiting will not help. You can ask for less, or ask an administrator to raise the limit.</source>
        <translation>等待无济于事。您可以减少请求，或请管理员调高限制。</translation>
    </message>
    <message>
        <source>That limit was set when the job was submitted, and the job&apos;s owner can change it.</source>
        <translation>该限制是提交作业时设置的，作业的所有者可以更改。</translation>
    </message>
    <message>
        <source>Waiting will not help. The owner must change the request, or an administrator must change the queue&apos;s rules.</source>
        <translation>等待无济于事。必须由所有者更改请求，或由管理员更改队列规则。</translation>
    </message>
    <message>
        <source>There are %L1 kinds of waiting job, and only %2 were examined.</source>
        <translation>等待中的作业共 %L1 类，只分析了其中 %2 类。</translation>
    </message>
    <message>
        <source>This answer is based on job %1, which has the same request. The snapshot has no details of job %2.</source>
        <translation>此结论基于请求相同的作业 %1 的详情。快照中没有作业 %2 的详情。</translation>
    </message>
    <message>
        <source>ClusterDeck found nothing that blocks job %1, but could not check everything.</source>
        <translation>ClusterDeck 未发现阻碍作业 %1 的因素，但未能检查全部内容。</translation>
    </message>
    <message>
        <source>ClusterDeck found nothing that blocks job %1, and the scheduler gives no reason.</source>
        <translation>ClusterDeck 未发现阻碍作业 %1 的因素，调度器也未给出原因。</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting, so it has no record of what jobs used.</source>
        <translation>该集群没有记账，因此没有作业用量的记录。</translation>
    </message>
    <message>
        <source>%1 is not known yet. Its %2 key has this fingerprint:

%3

Trust the key only if this matches the fingerprint that the site publishes.</source>
        <translation>%1 是未知主机。其 %2 密钥的指纹为：

%3

仅当它与站点公布的指纹一致时才可信任。</translation>
    </message>
    <message>
        <source>This is the end of %1. Refresh reads it again.</source>
        <translation>这是 %1 的末尾部分。“刷新”可重新读取。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准错误</translation>
    </message>
    <message>
        <source>No output of job %1 was found.</source>
        <translation>未找到作业 %1 的输出。</translation>
    </message>
    <message>
        <source>Now %1. Enter 12h, or +2h to extend</source>
        <translation>当前为 %1。可输入 12h，或用 +2h 延长</translation>
    </message>
    <message>
        <source>With GPUs</source>
        <translation>含 GPU</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The scheduler lists no GPUs on %1.</source>
        <translation>调度器未列出 %1 上的任何 GPU。</translation>
    </message>
    <message>
        <source>By node state</source>
        <translation>按节点状态</translation>
    </message>
    <message>
        <source>By node health</source>
        <translation>按节点健康状况</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Accounts and Usage</source>
        <translation>账户和用量</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>Faults: %1. Warnings: %2.</source>
        <translation>故障：%1。警告：%2。</translation>
    </message>
    <message>
        <source>All is well.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>No fault was found, but not everything could be checked.</source>
        <translation>未发现故障，但有些项目未能检查。</translation>
    </message>
    <message>
        <source>The curve shows the last 24 hours.</source>
        <translation>曲线显示最近 24 小时的情况。</translation>
    </message>
    <message>
        <source>Only Moab defers jobs.</source>
        <translation>只有 Moab 会推迟作业。</translation>
    </message>
    <message>
        <source>A job waits, and nobody knows why</source>
        <translation>作业一直等待，原因不明</translation>
    </message>
    <message>
        <source>Find out why the job waits, and get a reply for its owner.</source>
        <translation>查明作业等待的原因，并生成给所有者的回复。</translation>
    </message>
    <message>
        <source>A job failed or vanished</source>
        <translation>作业失败或消失</translation>
    </message>
    <message>
        <source>See how the job ended, and the last lines of its output.</source>
        <translation>查看作业是如何结束的，以及其输出的最后几行。</translation>
    </message>
    <message>
        <source>Another user&apos;s job is ahead</source>
        <translation>其他用户的作业排在前面</translation>
    </message>
    <message>
        <source>Compare the two jobs&apos; priorities, factor by factor.</source>
        <translation>逐个因子比较两个作业的优先级。</translation>
    </message>
    <message>
        <source>A node may be faulty</source>
        <translation>某个节点可能有故障</translation>
    </message>
    <message>
        <source>Check its GPUs, network, memory and disks.</source>
        <translation>请检查其 GPU、网络、内存和磁盘。</translation>
    </message>
    <message>
        <source>Jobs get one core, fail or run slowly</source>
        <translation>作业只分到一个核、失败或运行缓慢</translation>
    </message>
    <message>
        <source>Find the bad node by bisection.</source>
        <translation>用二分法找出故障节点。</translation>
    </message>
    <message>
        <source>A queue is in alarm, or its limits are tight</source>
        <translation>队列告警，或其限制过严</translation>
    </message>
    <message>
        <source>See what other thresholds would do.</source>
        <translation>查看改用其他阈值的效果。</translation>
    </message>
    <message>
        <source>Nodes need maintenance</source>
        <translation>节点需要维护</translation>
    </message>
    <message>
        <source>See when the nodes will be empty, and reserve them.</source>
        <translation>查看节点何时排空，并进行预留。</translation>
    </message>
    <message>
        <source>Jobs are in error or held</source>
        <translation>作业出错或被搁置</translation>
    </message>
    <message>
        <source>Check that the cause is gone, and clear them.</source>
        <translation>确认起因已消除，然后清除错误。</translation>
    </message>
    <message>
        <source>A job is deferred, and another job is blamed</source>
        <translation>作业被推迟，并归咎于另一个作业</translation>
    </message>
    <message>
        <source>Read the reservations from the log.</source>
        <translation>从日志中读取预留情况。</translation>
    </message>
    <message>
        <source>Cloud nodes do not stop, or do not start</source>
        <translation>云节点不停止或不启动</translation>
    </message>
    <message>
        <source>See what the autoscaler is waiting for.</source>
        <translation>查看自动伸缩器在等待什么。</translation>
    </message>
    <message>
        <source>The cloud costs too much, or is too slow</source>
        <translation>云成本太高，或速度太慢</translation>
    </message>
    <message>
        <source>Replay past jobs with other group sizes.</source>
        <translation>按其他伸缩组规模重放过去的作业。</translation>
    </message>
    <message>
        <source>A node is busy, but has no job</source>
        <translation>节点繁忙，却没有作业</translation>
    </message>
    <message>
        <source>List its processes, and end the stray one.</source>
        <translation>列出其进程，并终止残留进程。</translation>
    </message>
    <message>
        <source>Accounts and fair share</source>
        <translation>账户和公平共享</translation>
    </message>
    <message>
        <source>There are no accounts, and nobody has a job.</source>
        <translation>没有账户，也没有任何用户有作业。</translation>
    </message>
    <message>
        <source>Account or user</source>
        <translation>账户或用户</translation>
    </message>
    <message>
        <source>Their Jobs</source>
        <translation>相关作业</translation>
    </message>
    <message>
        <source>Select an account or a user first.</source>
        <translation>请先选择账户或用户。</translation>
    </message>
    <message>
        <source>Share and recent use are percentages among the entries of the same parent account. An entry that uses more than its share gets a lower fair share, and its jobs get a lower priority.</source>
        <translation>占比和近期用量是在同一父账户的各条目中所占的百分比。用量超过其占比的条目，公平共享值会降低，其作业的优先级也随之降低。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Selected job</source>
        <translation>所选作业</translation>
    </message>
    <message>
        <source>Copy a &amp;Reply for the Owner</source>
        <translation>复制给所有者的回复(&amp;R)</translation>
    </message>
    <message>
        <source>Select a job first.</source>
        <translation>请先选择作业。</translation>
    </message>
    <message>
        <source>The percentages compare what jobs used with what they were given. Memory counts a job&apos;s peak. The most unused core-hours come first. To see who wastes memory, sort by Unused GiB-hours.</source>
        <translation>百分比是作业的实际用量与分配量之比。内存按作业的峰值计算。未用核时最多的排在最前。若要查看谁在浪费内存，请按“未用 GiB 时”排序。</translation>
    </message>
    <message>
        <source>Jobs that were measured</source>
        <translation>已测量的作业</translation>
    </message>
    <message>
        <source>Unused core-hours</source>
        <translation>未用核时</translation>
    </message>
    <message>
        <source>Unused GiB-hours</source>
        <translation>未用 GiB 时</translation>
    </message>
    <message>
        <source>The scheduler lists no GPUs.</source>
        <translation>调度器未列出任何 GPU。</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Select GPUs that are in use.</source>
        <translation>请选择已被占用的 GPU。</translation>
    </message>
    <message>
        <source>Select GPUs first.</source>
        <translation>请先选择 GPU。</translation>
    </message>
    <message>
        <source>Who holds these GPUs</source>
        <translation>谁在占用这些 GPU</translation>
    </message>
    <message>
        <source>These are the first %1 of %L2.</source>
        <translation>这是 %L2 项中的前 %1 项。</translation>
    </message>
    <message>
        <source>Lines to add to a file by hand</source>
        <translation>需手动写入文件的配置行</translation>
    </message>
    <message>
        <source>Remove the alert, and add it again.</source>
        <translation>请移除该告警，然后重新添加。</translation>
    </message>
    <message>
        <source>A name is required.</source>
        <translation>需要指定名称。</translation>
    </message>
    <message>
        <source>The history was damaged, and has been set aside as %1. The readable data was copied to a new history. Check the list of clusters, and use “recover --foreign” to find drained nodes that the history no longer records.</source>
        <translation>历史记录已损坏，已另存为 %1。其中可读取的内容已转入新的历史记录。请检查集群列表，并用“recover --foreign”查找历史记录中已丢失的已排空节点。</translation>
    </message>
    <message>
        <source>To list the operations, open the Operations Log, or use “history” on the command line.</source>
        <translation>要列出各项操作，请打开操作日志，或在命令行使用“history”。</translation>
    </message>
    <message>
        <source>“%1” is not a currency.</source>
        <translation>“%1”不是货币。</translation>
    </message>
    <message>
        <source>Write it like EUR or $.</source>
        <translation>请写成 EUR 或 $ 这样的形式。</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>The diagnosis is incomplete. The checks that could run found no fault.</source>
        <translation>诊断不完整。能够检查的部分未发现故障。</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU 类型</translation>
    </message>
    <message>
        <source>Let the job write elsewhere, or ask an administrator whether the node should be able to write there.</source>
        <translation>请让作业写入其他位置，或询问管理员该节点是否应当能写入该位置。</translation>
    </message>
    <message>
        <source>The limit on locked memory was too low. MPI over a fast network needs a lot of locked memory.</source>
        <translation>锁定内存的上限过低。通过高速网络运行的 MPI 需要大量锁定内存。</translation>
    </message>
    <message>
        <source>An administrator must raise the memlock limit for jobs, and stop jobs from inheriting the login node&apos;s lower limit.</source>
        <translation>管理员必须调高作业的 memlock 上限，并防止作业继承登录节点上较低的上限。</translation>
    </message>
    <message>
        <source>The program named in the script&apos;s first line does not exist on the node.</source>
        <translation>脚本第一行指定的程序在节点上不存在。</translation>
    </message>
    <message>
        <source>Load the same modules in the job as when the program was built, or build the program on the kind of node where it runs.</source>
        <translation>请在作业中加载与构建程序时相同的模块，或在运行该程序的同类节点上构建程序。</translation>
    </message>
    <message>
        <source>The program was built for a different processor than the node has.</source>
        <translation>程序是为与该节点不同的处理器构建的。</translation>
    </message>
    <message>
        <source>Build the program for the oldest nodes that it may run on, or ask for nodes of the right kind.</source>
        <translation>请针对可能运行该程序的最旧节点构建程序，或请求合适类型的节点。</translation>
    </message>
    <message>
        <source>Check the command&apos;s name, and give its full path or load its module in the job&apos;s script. If the command is a script that does exist, check its #! line, and that it has no DOS line ends.</source>
        <translation>请检查命令的名称，并在作业脚本中给出其完整路径或加载其模块。如果该命令是确实存在的脚本，请检查其 #! 行，并确认其中没有 DOS 换行符。</translation>
    </message>
    <message>
        <source>The job&apos;s owner has no permission to run the node&apos;s copy of the script. This means that SlurmdSpoolDir is in a folder that users cannot enter, or that is mounted with noexec.</source>
        <translation>作业所有者无权运行节点上的脚本副本，说明 SlurmdSpoolDir 位于不对用户开放或以 noexec 挂载的目录中。</translation>
    </message>
    <message>
        <source>An administrator must let all users enter that folder and its parent folders. This error also occurs if the program on the script&apos;s #! line is not executable.</source>
        <translation>管理员必须允许所有用户进入该目录及其上级目录。脚本 #! 行中的程序不可执行时也会出现这种情况。</translation>
    </message>
    <message>
        <source>srun asked for node names that are not among the job&apos;s nodes, or for more resources than the job has on those nodes.</source>
        <translation>srun 请求的节点名称不在作业的节点之中，或请求的资源多于这些节点分给作业的资源。</translation>
    </message>
    <message>
        <source>Give srun the names in SLURM_JOB_NODELIST exactly as they are, with no domain added. Do not let srun ask for more resources than the job asks for.</source>
        <translation>请将 SLURM_JOB_NODELIST 中的名称原样传给 srun，不要添加域名。srun 请求的资源不要多于作业请求的资源。</translation>
    </message>
    <message>
        <source>The script tried to use more resources than the job was given.</source>
        <translation>脚本试图使用的资源多于分给作业的资源。</translation>
    </message>
    <message>
        <source>no load is reported, so the thresholds are not the cause</source>
        <translation>未报告负载，因此原因不在阈值</translation>
    </message>
    <message>
        <source>suspended, because it is subordinate to a busy queue</source>
        <translation>已挂起，因为上级队列繁忙</translation>
    </message>
    <message>
        <source>Restore what operation %1 changed</source>
        <translation>还原操作 %1 所做的更改</translation>
    </message>
    <message>
        <source>ClusterDeck cannot add accounts or users on this scheduler.</source>
        <translation>在此调度器上，ClusterDeck 无法添加账户或用户。</translation>
    </message>
    <message>
        <source>The log shows no node named %1 that is without jobs.</source>
        <translation>日志中没有名为 %1 的无作业节点。</translation>
    </message>
    <message>
        <source>Only the log was read. To read the scaling group too, set an AWS region in the autoscaling settings.</source>
        <translation>仅读取了日志。如需同时读取伸缩组，请在自动伸缩设置中指定 AWS 区域。</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>A cloud group has no idle timeout of its own. Set %1 in the autoscaler that controls the group, if the autoscaler has such a setting.</source>
        <translation>云伸缩组本身没有空闲时长。如果驱动它的自动伸缩器有此类设置，请在那里设为 %1。</translation>
    </message>
    <message>
        <source>%1 has no node, so ClusterDeck cannot tell which queues the group serves, or how many cores a node has.</source>
        <translation>%1 没有节点，无法得知它服务于哪些队列，以及每个节点有多少个核。</translation>
    </message>
    <message>
        <source>Give the queues and the number of cores per node.</source>
        <translation>请指定队列和每个节点的核数。</translation>
    </message>
    <message>
        <source>The group does not report the idle timeout of its autoscaler. The figures for the current settings assume %1.</source>
        <translation>无法从伸缩组得知其自动伸缩器允许节点空闲多久。当前设置的数据按 %1 估算。</translation>
    </message>
    <message>
        <source>These groups of nodes have only one node in service, so during some steps they cannot start any job: %1.</source>
        <translation>以下各组节点中只有一个节点在服务，因此在某些步骤中无法启动作业：%1。</translation>
    </message>
    <message>
        <source>The search first reproduces the symptom, and at the end confirms the result with and without the culprit. For one culprit, this takes up to %1.</source>
        <translation>搜索先复现症状，最后分别在含和不含问题节点时验证结果。只有一个问题节点时，最多需要 %1。</translation>
    </message>
    <message>
        <source>The search names a node only when it is at least 99% sure. A steady symptom takes about %1. A symptom that comes and goes, or has several culprits, takes more: at most %2.</source>
        <translation>只有把握达到 99% 以上，搜索才会指出节点。稳定的症状大约需要 %1。时有时无的症状或多个故障节点需要更多：最多 %2。</translation>
    </message>
    <message>
        <source>Each step takes some suspects offline, at most %1 at once. The plan shows only the first command of each kind.</source>
        <translation>每一步会下线部分可疑节点，同时最多 %1。所示命令为每类命令中的第一条。</translation>
    </message>
    <message>
        <source>%1 The search waits for those jobs to end, and until then such a node starts no new job. These nodes have jobs now: %2</source>
        <translation>%1 排查会等待这些作业结束，在此之前这类节点不会启动新作业。以下节点当前有作业：%2</translation>
    </message>
    <message>
        <source>This scheduler does not record why a node is offline. If a node that the search has taken offline should stay offline, take it offline in ClusterDeck. If you use the scheduler&apos;s own command, the search cannot tell, and brings the node back online.</source>
        <translation>此调度器不记录节点离线的原因。若要让已被搜索下线的节点保持离线，请在 ClusterDeck 中将其下线。如果使用调度器自己的命令，搜索无从得知，会将该节点重新上线。</translation>
    </message>
    <message>
        <source>An autoscaler may bring these nodes online, or stop them, while the search keeps them offline: %1. Pause the autoscaler, or leave these nodes out.</source>
        <translation>在搜索使这些节点下线期间，自动伸缩器可能会将其上线或停止：%1。请暂停自动伸缩器，或排除这些节点。</translation>
    </message>
    <message>
        <source>The probe job needs a core on every suspect, and waits up to %1 for the cores. Leave out any of these nodes that will stay busy or reserved for longer: %2</source>
        <translation>探测作业需要每个可疑节点上的一个核，最多为此等待 %1。请排除繁忙或预留时间更长的节点：%2</translation>
    </message>
    <message>
        <source>The probe job needs an open queue that contains all the suspects.</source>
        <translation>探测作业需要一个包含所有可疑节点的开放队列。</translation>
    </message>
    <message>
        <source>The search must be allowed to take at least one node offline.</source>
        <translation>必须允许搜索至少下线一个节点。</translation>
    </message>
    <message>
        <source>To take no node offline, use the gentle mode.</source>
        <translation>如不想下线任何节点，请使用温和模式。</translation>
    </message>
    <message>
        <source>Use a job that runs on the suspects and is judged by its exit status or run time, or let nodes go offline.</source>
        <translation>请使用在可疑节点上运行、并按退出状态或运行时间判断的作业，或者允许节点下线。</translation>
    </message>
    <message>
        <source>A probe that runs on the suspects needs at least two suspects that are in service.</source>
        <translation>在可疑节点上运行的探测，需要至少两个服务中的可疑节点。</translation>
    </message>
    <message>
        <source>Nodes that are out of service are skipped: %1</source>
        <translation>已停止服务的节点将被跳过：%1</translation>
    </message>
    <message>
        <source>The search continues after the %1 already done.</source>
        <translation>搜索将在已完成的 %1之后继续。</translation>
    </message>
    <message>
        <source>The bisection was interrupted. Recover it first.</source>
        <translation>二分法排查已中断。请先恢复。</translation>
    </message>
    <message>
        <source>Wait for the bisection to finish. If that workstation is gone, use Diagnostics, or “recover --foreign”.</source>
        <translation>请等待二分法排查结束。如果该工作站已不存在，请使用“诊断”或“recover --foreign”。</translation>
    </message>
    <message>
        <source>The cluster could not be restored. %1</source>
        <translation>无法还原集群。%1</translation>
    </message>
    <message>
        <source>Nodes may still be offline. Recover operation %1 as soon as the problem is fixed.</source>
        <translation>节点可能仍处于离线状态。问题解决后，请尽快恢复操作 %1。</translation>
    </message>
    <message>
        <source>Somebody else took %1 out of service during the search, and a new check did not confirm the result of the search. The symptom may depend on how many nodes are in use.</source>
        <translation>搜索期间他人停用了 %1，重新检查未能确认搜索结果。症状可能取决于正在使用的节点数量。</translation>
    </message>
    <message>
        <source>These nodes stay offline, because somebody else took them offline too: %1</source>
        <translation>这些节点保持脱机，因为他人也将其设为脱机：%1</translation>
    </message>
    <message>
        <source>These suspects went out of service during the search, but the search did not cause that: %1</source>
        <translation>以下可疑节点在搜索期间停止服务，但并非搜索所致：%1</translation>
    </message>
    <message>
        <source>The symptom has not shown since these suspects went out of service: %1. The search did not take them offline. They may be the cause, but that is not confirmed.</source>
        <translation>自以下可疑节点停止服务以来，症状未再出现：%1。它们并非由搜索下线。它们可能是原因所在，但尚未确认。</translation>
    </message>
    <message>
        <source>The search ended, because an autoscaler stops the nodes that the search takes offline. Pause the autoscaler, and search again.</source>
        <translation>搜索已结束，因为自动伸缩器会停止被下线的节点。请暂停自动伸缩器后重新搜索。</translation>
    </message>
    <message>
        <source>Search again when these nodes are back online.</source>
        <translation>请在这些节点重新上线后再搜索。</translation>
    </message>
    <message>
        <source>Jobs were still running on %1 after %2, so the search stopped. Allow more time, or search without waiting for nodes to empty.</source>
        <translation>%2 后 %1 上仍有作业在运行，因此排查已停止。请留出更多时间，或在排查时不等待节点上的作业结束。</translation>
    </message>
    <message>
        <source>Most likely so far: %1 (probability %2)</source>
        <translation>目前最可能的是：%1（概率 %2）</translation>
    </message>
    <message>
        <source>The symptom showed in every probe, so no set of up to %1 explains it. The cause lies elsewhere, or in more nodes. To widen the search, allow more nodes offline at once.</source>
        <translation>每次探测都出现了症状，因此任何不超过 %1的组合都无法解释。原因在别处，或涉及更多节点；允许更多节点同时离线可扩大排查范围。</translation>
    </message>
    <message>
        <source>The symptom did not come back with the last suspect, so no node is blamed. The symptom may have stopped by itself, or may depend on how many nodes are in use.</source>
        <translation>加入最后一个可疑节点后症状并未重现，因此未认定任何节点。症状可能已自行消失，或与使用的节点数量有关。</translation>
    </message>
    <message>
        <source>The probe gave no clear result several times in a row.</source>
        <translation>探测连续多次无法判断。</translation>
    </message>
    <message>
        <source>The probe job has not started: %1.</source>
        <translation>探测作业尚未启动：%1。</translation>
    </message>
    <message>
        <source>It needs nodes that have no free core: %1.</source>
        <translation>它所需的以下节点没有空闲的核：%1。</translation>
    </message>
    <message>
        <source>the scheduler no longer has a record of the job</source>
        <translation>调度器中已没有该作业的记录</translation>
    </message>
    <message>
        <source>If the probe can fail without a bad node in as many as half of its runs, search again to be sure. Such a probe blames a healthy node by chance in about 1 of 20 searches.</source>
        <translation>如果即使没有故障节点，探测也可能有多达一半的运行会失败，请再搜索一次以确认。这样的探测大约每 20 次搜索中会有 1 次偶然指认健康的节点。</translation>
    </message>
    <message>
        <source>The symptom did not show in %1, so there was nothing to search for. If the symptom is rare, use a probe that tries for longer.</source>
        <translation>症状在 %1中均未出现，因此无需搜索。如果症状很少出现，请使用尝试时间更长的探测。</translation>
    </message>
    <message>
        <source>The symptom went away whenever any %1 or more were left out, and never when fewer were left out. The symptom seems to depend on how many nodes are in use. Check what the nodes share, such as a file server, a switch or a licence server.</source>
        <translation>只要排除 %1 或更多（无论哪些），症状就消失，排除得更少则从不消失。症状似乎取决于使用中的节点数量。请检查节点共用的设施，例如文件服务器、交换机或许可证服务器。</translation>
    </message>
    <message>
        <source>The search reached its limit of %1 before it was sure of any node. The symptom showed in %2 of the probes. With a probe that shows the symptom more often, the search would be shorter.</source>
        <translation>搜索在确定任何节点之前已达到 %1的上限。其中 %2 次探测出现了症状。使用更常显现症状的探测，搜索会更短。</translation>
    </message>
    <message>
        <source>Look for several nodes</source>
        <translation>查找多个节点</translation>
    </message>
    <message>
        <source>Confirm symptom stops</source>
        <translation>确认症状消失</translation>
    </message>
    <message>
        <source>Confirm symptom returns</source>
        <translation>确认症状重现</translation>
    </message>
    <message>
        <source>The history and the operations of %1 were recorded with %2, and would be mixed with those of another scheduler.</source>
        <translation>%1 的历史和操作是使用 %2 时记录的，会与另一个调度器的记录混在一起。</translation>
    </message>
    <message>
        <source>its recorded history, since %1</source>
        <translation>自 %1 起记录的历史</translation>
    </message>
    <message>
        <source>its alerts (%1)</source>
        <translation>告警（%1）</translation>
    </message>
    <message>
        <source>the ability to undo its operations (%1)</source>
        <translation>撤销其操作的能力（%1）</translation>
    </message>
    <message>
        <source>If you remove %1, you lose:</source>
        <translation>移除 %1 将失去：</translation>
    </message>
    <message>
        <source>Recover the operation first. If the cluster no longer exists, use “cluster remove --force”.</source>
        <translation>请先恢复该操作。如果集群已不存在，请使用“cluster remove --force”。</translation>
    </message>
    <message>
        <source>The head node has no file %1. If Moab logs to syslog, give the path of the syslog file.</source>
        <translation>头节点上没有文件 %1。如果 Moab 将日志写入 syslog，请指定 syslog 文件的路径。</translation>
    </message>
    <message>
        <source>No line of this text has a timestamp in the format of Moab&apos;s log or of syslog.</source>
        <translation>此文本中没有任何一行带有 Moab 日志或 syslog 格式的时间戳。</translation>
    </message>
    <message>
        <source>Job %1 is neither in the queue nor in the log.</source>
        <translation>队列和日志中都没有作业 %1。</translation>
    </message>
    <message>
        <source>This scheduler does not defer jobs, so only the nodes were checked.</source>
        <translation>此调度器不会推迟作业，因此只检查了节点。</translation>
    </message>
    <message>
        <source>Process %1 on %2 is “%3”, belongs to %4, and has run for %5. %6 is sent only if the process id still belongs to that process.</source>
        <translation>%2 上的进程 %1 是“%3”，属于 %4，已运行 %5。仅当该进程 ID 仍属于此进程时，才会发送 %6。</translation>
    </message>
    <message>
        <source>Before it releases the job, ClusterDeck waits up to %1 for the load to fall. Otherwise the job would be deferred again.</source>
        <translation>释放作业前，ClusterDeck 最多等待 %1 让负载回落，否则作业会再次被推迟。</translation>
    </message>
    <message>
        <source>No node is drained and no process is ended. If the cause is still there, the job will be deferred again.</source>
        <translation>不会排空节点或终止进程。如果起因仍然存在，作业会再次被推迟。</translation>
    </message>
    <message>
        <source>These nodes were not searched, because they have jobs or are down: %1</source>
        <translation>以下节点因有作业或已宕机而未检查：%1</translation>
    </message>
    <message>
        <source>Only %1 nodes are searched at a time, so these nodes were not searched: %2</source>
        <translation>每次只检查 %1 个节点，因此以下节点未检查：%2</translation>
    </message>
    <message>
        <source>Process %1 is %2, which the node or the scheduler needs. ClusterDeck will not end it.</source>
        <translation>进程 %1 是 %2，为节点或调度器所必需，ClusterDeck 不会终止它。</translation>
    </message>
    <message>
        <source>The current findings are: %1</source>
        <translation>当前的诊断结果有：%1</translation>
    </message>
    <message>
        <source>Job %1 is not among the waiting jobs that have a priority.</source>
        <translation>作业 %1 不在具有优先级的等待作业之中。</translation>
    </message>
    <message>
        <source>A job that is running, held or not yet eligible has no priority.</source>
        <translation>运行中、已搁置或尚不具备调度资格的作业没有优先级。</translation>
    </message>
    <message>
        <source>Write it like job-size=0. The factors are: %1.</source>
        <translation>格式如 job-size=0，可用因子：%1。</translation>
    </message>
    <message>
        <source>The job&apos;s priority goes from %L1 to %L2, and its place in the queue from %3 to %4.</source>
        <translation>该作业的优先级从 %L1 变为 %L2，在队列中的排位从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>This change can be undone while the job waits.</source>
        <translation>作业等待期间可以撤销此更改。</translation>
    </message>
    <message>
        <source>The snapshot contains the real names of users, accounts and jobs, and real paths. It contains no job environments.</source>
        <translation>快照含有用户、账户和作业的真实名称以及真实路径，不含作业环境。</translation>
    </message>
    <message>
        <source>Jobs that ended: %L1. Failed: %L2.</source>
        <translation>已结束的作业：%L1。失败：%L2。</translation>
    </message>
    <message>
        <source>%1 is under way on %2, until %3.</source>
        <translation>%1 正在 %2 上进行，直至 %3。</translation>
    </message>
    <message>
        <source>%1 starts on %2 in %3, at %4.</source>
        <translation>%1 将于 %3后（%4）在 %2 上开始。</translation>
    </message>
    <message>
        <source>%1 is neither a job nor a queue in an error state.</source>
        <translation>%1 既不是作业，也不是处于错误状态的队列。</translation>
    </message>
    <message>
        <source>Not selected, so not cleared: %1</source>
        <translation>未选中，因此不清除：%1</translation>
    </message>
    <message>
        <source>Queues no longer in error (%1): %2</source>
        <translation>已脱离错误状态的队列（%1）：%2</translation>
    </message>
    <message>
        <source>ClusterDeck cannot tell whether the operation is still running on that workstation. Ask its user first.</source>
        <translation>ClusterDeck 无法得知该操作是否仍在那台工作站上运行。请先询问其使用者。</translation>
    </message>
    <message>
        <source>The head node could not run “%1” on this node.</source>
        <translation>头节点无法在该节点上运行“%1”。</translation>
    </message>
    <message>
        <source>Give a command, and a timeout of at least one second.</source>
        <translation>请指定命令，且时限至少为 1 秒。</translation>
    </message>
    <message>
        <source>The checks that could run found no fault.</source>
        <translation>能够运行的检查未发现故障。</translation>
    </message>
    <message>
        <source>These nodes were not tried again, because a login to them hung within the last hour: %1. To check them anyway, give their names.</source>
        <translation>过去一小时内登录这些节点时曾卡住，因此未再尝试：%1。如需尝试，请明确指定它们。</translation>
    </message>
    <message>
        <source>These nodes were skipped, because they are powered down or starting: %1.</source>
        <translation>以下节点已关机或正在启动，因此跳过：%1。</translation>
    </message>
    <message>
        <source>These results are from %1.</source>
        <translation>这些结果的检查时间为 %1。</translation>
    </message>
    <message>
        <source>The scheduler already holds job %1 after an error, and cannot add a second hold. From now on, “clear all” on %2 skips that job.</source>
        <translation>调度器已因错误挂起了作业 %1，无法再次挂起。从现在起，%2 上的“全部清除”会跳过该作业。</translation>
    </message>
    <message>
        <source>If the job is safe to run twice, its owner can mark it as rerunnable. The owner can also cancel the job and submit it again.</source>
        <translation>如果该作业运行两次是安全的，所有者可以将其标记为可重新运行。所有者也可以取消该作业后重新提交。</translation>
    </message>
    <message>
        <source>These jobs are skipped, because they are not waiting or are already held: %1</source>
        <translation>以下作业不在等待或已被搁置，因此跳过：%1</translation>
    </message>
    <message>
        <source>These jobs are skipped, because they are not running: %1</source>
        <translation>以下作业未在运行，因此跳过：%1</translation>
    </message>
    <message>
        <source>These jobs are already ending: %1</source>
        <translation>以下作业已在结束中：%1</translation>
    </message>
    <message>
        <source>%1 will accept no new jobs. The jobs that are already in it stay there.</source>
        <translation>%1 将不再接收新作业。已有的作业仍留在其中。</translation>
    </message>
    <message>
        <source>%1 will start no jobs. Running jobs continue.</source>
        <translation>%1 将不再启动作业。运行中的作业继续运行。</translation>
    </message>
    <message>
        <source>Job %1 is not in the queue.</source>
        <translation>作业 %1 不在队列中。</translation>
    </message>
    <message>
        <source>The components of a heterogeneous job belong together, so this action applies to all of these jobs: %1</source>
        <translation>异构作业的各组件是一体的，因此该操作将作用于以下所有作业：%1</translation>
    </message>
    <message>
        <source>Change the priority of job %1</source>
        <translation>更改作业 %1 的优先级</translation>
    </message>
    <message>
        <source>These jobs are skipped, because they are not waiting or already have that priority: %1</source>
        <translation>以下作业未在等待或已是该优先级，因此跳过：%1</translation>
    </message>
    <message>
        <source>%1 has a time limit of %2. A job that was submitted without a time limit will get this limit instead of its current limit. A job that asked for more time cannot start there.</source>
        <translation>%1 的时限为 %2。提交时未指定时限的作业将改用该时限。请求了更长时间的作业无法在那里启动。</translation>
    </message>
    <message>
        <source>%1 has a time limit of only %2. A job that asks for more time cannot start there.</source>
        <translation>%1 的时限只有 %2。请求更长时间的作业无法在其中启动。</translation>
    </message>
    <message>
        <source>The only way to remove the job is to mark %1 as down, and that would also end job %2.</source>
        <translation>只有将 %1 标记为宕机才能移除该作业，但这也会终止作业 %2。</translation>
    </message>
    <message>
        <source>“%1” is not a duration between one minute and one year.</source>
        <translation>“%1”不是一分钟到一年之间的时长。</translation>
    </message>
    <message>
        <source>Nothing was changed. To edit the job, requeue and hold it first.</source>
        <translation>未做任何更改。如需编辑该作业，请先将其重新排队并搁置。</translation>
    </message>
    <message>
        <source>Most schedulers let only an administrator raise a time limit, even to undo a change.</source>
        <translation>大多数调度器只允许管理员提高时限，撤销时也是如此。</translation>
    </message>
    <message>
        <source>The cluster keeps no accounting, so these are only the jobs that ClusterDeck saw while it was polling. Short jobs, and jobs that ran while ClusterDeck was closed, are missing.</source>
        <translation>集群没有记账数据，因此这里只有 ClusterDeck 轮询时看到的作业。短作业以及 ClusterDeck 关闭期间运行的作业不在其中。</translation>
    </message>
    <message>
        <source>More than %L1 jobs ended in this period.</source>
        <translation>此时段内结束的作业超过 %L1 个。</translation>
    </message>
    <message>
        <source>Choose a shorter period.</source>
        <translation>请选择更短的时段。</translation>
    </message>
    <message>
        <source>The last observation before that time was at %1.</source>
        <translation>此前最后一次观测是在 %1。</translation>
    </message>
    <message>
        <source>The next observation was at %1.</source>
        <translation>下一次观测是在 %1。</translation>
    </message>
    <message>
        <source>ClusterDeck records the cluster only while the console is open or “collect” runs.</source>
        <translation>ClusterDeck 仅在控制台打开或“collect”运行期间记录集群。</translation>
    </message>
    <message>
        <source>A restart of %1 can end a node&apos;s jobs, and jobs may be running on %2.</source>
        <translation>重启 %1 可能终止节点上的作业，而 %2 上可能有作业。</translation>
    </message>
    <message>
        <source>The daemon did not restart on these nodes:
%1</source>
        <translation>守护进程未在以下节点上重新启动：
%1</translation>
    </message>
    <message>
        <source>This account must be able to reach the nodes with ssh from the head node, as root or with sudo. The daemon&apos;s log may say more.</source>
        <translation>此账户必须能从头节点通过 ssh 访问这些节点，且是 root 或可使用 sudo。守护进程的日志中可能有更多信息。</translation>
    </message>
    <message>
        <source>The daemon&apos;s service is restarted through ssh from the head node, with sudo unless the account is root. Nodes that are offline stay offline.</source>
        <translation>将从头节点通过 ssh 重启守护进程的服务；账户不是 root 时使用 sudo。离线的节点仍保持离线。</translation>
    </message>
    <message>
        <source>Reservation %1 already includes some of these nodes during that time.</source>
        <translation>预留 %1 在该时段已占用其中部分节点。</translation>
    </message>
    <message>
        <source>The earliest clean start (no overlap with a running job) is %1.</source>
        <translation>最早的无冲突开始时间（不与运行中的作业重叠）是 %1。</translation>
    </message>
    <message>
        <source>Reservation %1 has options that could be lost if its nodes are changed.</source>
        <translation>预留 %1 的某些选项可能在更改节点时丢失。</translation>
    </message>
    <message>
        <source>Jobs that wait for the reserved nodes may start at once.</source>
        <translation>等待这些预留节点的作业可能立即启动。</translation>
    </message>
    <message>
        <source>The reservation has begun, so it cannot be created again as it was.</source>
        <translation>该预留已经开始，因此无法按原样重新创建。</translation>
    </message>
    <message>
        <source>The reservation has options that ClusterDeck could not restore.</source>
        <translation>该预留有一些 ClusterDeck 无法还原的选项。</translation>
    </message>
    <message>
        <source>A node returns to service only if the health check finds no new problem.</source>
        <translation>只有健康检查未发现新问题，节点才会恢复服务。</translation>
    </message>
    <message>
        <source>Somebody has already taken %1 offline. These nodes are included, and stay offline afterwards.</source>
        <translation>有人已将 %1 下线。这些节点也会被处理，之后仍保持离线。</translation>
    </message>
    <message>
        <source>Give a command to run, or choose to reboot the nodes.</source>
        <translation>请提供要运行的命令，或选择重启节点。</translation>
    </message>
    <message>
        <source>The health check is skipped, because the nodes cannot be read: %1</source>
        <translation>因无法读取节点，将跳过健康检查：%1</translation>
    </message>
    <message>
        <source>%1 may have been updated or rebooted, and stay out of service because they have not been checked. Resume the operation to finish these nodes.</source>
        <translation>%1 可能已更新或重启，因未经检查而保持停止服务状态。请继续该操作以完成对它们的处理。</translation>
    </message>
    <message>
        <source>The node is powered down or starting.</source>
        <translation>该节点已关机或正在启动。</translation>
    </message>
    <message>
        <source>The node is down or does not answer, so ClusterDeck cannot tell whether it is empty.</source>
        <translation>该节点已宕机或无响应，因此 ClusterDeck 无法确认它是否已排空。</translation>
    </message>
    <message>
        <source>The node cannot be taken offline.</source>
        <translation>无法将该节点下线。</translation>
    </message>
    <message>
        <source>A timer or a bisection keeps the node offline, and could bring it online at any moment.</source>
        <translation>定时器或二分法排查使该节点处于离线状态，并可能随时将它上线。</translation>
    </message>
    <message>
        <source>%1 is still out of service (%2). Resume the operation to finish this node.</source>
        <translation>%1 仍处于停止服务状态（%2）。请继续该操作以完成对此节点的处理。</translation>
    </message>
    <message>
        <source>Somebody has taken the node offline since the plan was made.</source>
        <translation>制定计划后，有人已将该节点下线。</translation>
    </message>
    <message>
        <source>Somebody has brought the node online, or changed its offline reason.</source>
        <translation>有人已将该节点上线，或更改了其离线原因。</translation>
    </message>
    <message>
        <source>The node went down while its jobs were finishing, and stays out of service.</source>
        <translation>该节点在等待作业结束期间宕机，将保持停止服务状态。</translation>
    </message>
    <message>
        <source>Jobs are still running on the node.</source>
        <translation>该节点上仍有作业在运行。</translation>
    </message>
    <message>
        <source>Job %1 is still on the node.</source>
        <translation>作业 %1 仍在该节点上。</translation>
    </message>
    <message>
        <source>The node&apos;s health cannot be checked, so the node was left as it was.</source>
        <translation>无法检查该节点的健康状况，因此节点保持原样。</translation>
    </message>
    <message>
        <source>The node&apos;s boot time cannot be read, so the node was left as it was.</source>
        <translation>无法读取该节点的启动时间，因此节点保持原样。</translation>
    </message>
    <message>
        <source>The node has booted, but the scheduler has not heard from it within %1. The node stays out of service.</source>
        <translation>该节点已启动，但调度器在 %1 内未收到它的响应。该节点保持停止服务状态。</translation>
    </message>
    <message>
        <source>The node has not come back with a new boot time within %1, and stays out of service.</source>
        <translation>该节点未在 %1 内恢复并报告新的启动时间，将保持停止服务状态。</translation>
    </message>
    <message>
        <source>The node&apos;s health cannot be checked.</source>
        <translation>无法检查该节点的健康状况。</translation>
    </message>
    <message>
        <source>The node is not healthy, and stays out of service. %1</source>
        <translation>该节点的健康状况异常，将保持停止服务状态。%1</translation>
    </message>
    <message>
        <source>The node stays out of service: %1</source>
        <translation>该节点保持停止服务状态：%1</translation>
    </message>
    <message>
        <source>The node was offline with the reason “%1”, and somebody or something has brought it online.</source>
        <translation>该节点原本因“%1”而离线，但已被某人或某程序恢复上线。</translation>
    </message>
    <message>
        <source>A bisection has taken these nodes offline. They will now stay offline when the bisection ends: %1</source>
        <translation>二分搜索已使以下节点脱机。从现在起，搜索结束后它们仍保持脱机：%1</translation>
    </message>
    <message>
        <source>These nodes are offline, with a timer to bring them back. The timer is cancelled, and the current reason is kept: %1</source>
        <translation>以下节点已离线，并设有自动恢复的定时器。定时器将被取消，现有原因保留：%1</translation>
    </message>
    <message>
        <source>These queue instances are already disabled. They will now stay disabled when ClusterDeck opens their queue: %1</source>
        <translation>以下队列实例已被禁用。从现在起，ClusterDeck 开放其队列时它们仍保持禁用：%1</translation>
    </message>
    <message>
        <source>%1 is down, with a timer to bring it back. This change cancels the timer, and an undo does not set the timer again.</source>
        <translation>%1 处于停机状态，并设有自动恢复的定时器。此更改会取消定时器，撤销时不会重新设置。</translation>
    </message>
    <message>
        <source>These nodes are already out of service, and keep their current reason: %1</source>
        <translation>以下节点已停止服务，保留现有原因：%1</translation>
    </message>
    <message>
        <source>These nodes are down, so they keep their current reason: %1</source>
        <translation>以下节点已宕机，因此保留现有原因：%1</translation>
    </message>
    <message>
        <source>These nodes are skipped, because they are not offline: %1</source>
        <translation>以下节点未离线，因此跳过：%1</translation>
    </message>
    <message>
        <source>These nodes were taken out of service outside ClusterDeck, so check that the reason no longer applies: %1</source>
        <translation>以下节点是在 ClusterDeck 之外停止服务的，请确认原因已不成立：%1</translation>
    </message>
    <message>
        <source>The command may have run on some of the nodes.</source>
        <translation>命令可能已在部分节点上运行。</translation>
    </message>
    <message>
        <source>The command runs on %1 through clusrun. ClusterDeck waits about %2, and does not stop a command that takes longer.</source>
        <translation>命令通过 clusrun 在 %1 上运行。ClusterDeck 会等待约 %2，但不会终止用时更长的命令。</translation>
    </message>
    <message>
        <source>The command runs on %1 under your account, through ssh from the head node, for at most %2 on each node.</source>
        <translation>命令将通过头节点的 ssh，以您的账户在 %1上运行，每个节点最长 %2。</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>%1 passed the test earlier, but not at the end. So the fault may lie in something that the nodes share.</source>
        <translation>%1 先前通过了测试，最后却未通过。因此故障可能出在节点共用的部分。</translation>
    </message>
    <message>
        <source>The test fails on %1, even when paired with two different good nodes.</source>
        <translation>%1 分别与两个已通过的节点配对，测试均失败。</translation>
    </message>
    <message>
        <source>The test is slow on %1, even when paired with two different good nodes.</source>
        <translation>%1 分别与两个已通过的节点配对，测试均较慢。</translation>
    </message>
    <message>
        <source>the test did not end within %1</source>
        <translation>测试未在 %1 内结束</translation>
    </message>
    <message>
        <source>the test&apos;s output has no number after “%1”</source>
        <translation>测试输出中“%1”之后没有数字</translation>
    </message>
    <message>
        <source>Each node of a bad pair is then tested with a node that passed. A node is blamed only after a further test with a second good node. No node goes offline.</source>
        <translation>随后，表现不佳的节点对中的每个节点会与一个已通过的节点配对测试，判定有问题之前还会换一个节点再测。不会下线任何节点。</translation>
    </message>
    <message>
        <source>Each job takes two whole nodes with their GPUs. A job waits up to %1 for the nodes, and its time limit is the same.</source>
        <translation>每个作业独占两个节点及其 GPU。它最多等待 %1，运行时限与此相同。</translation>
    </message>
    <message>
        <source>Each job takes one core on each node, and no GPU. A job waits up to %1 for the cores, and its time limit is the same.</source>
        <translation>每个作业在每个节点上占用一个核，不占用 GPU。它最多等待 %1，运行时限与此相同。</translation>
    </message>
    <message>
        <source>The expected result, %L1, is used instead of the median.</source>
        <translation>用预期结果 %L1 代替中位数。</translation>
    </message>
    <message>
        <source>A fixed time limit for slow pairs cannot be combined with a figure or a tolerance.</source>
        <translation>判定节点对缓慢的固定时限不能与数值或容差同用。</translation>
    </message>
    <message>
        <source>When a higher figure is better, the tolerance must be below 100%.</source>
        <translation>数值越高越好时，容差必须小于 100%。</translation>
    </message>
    <message>
        <source>Pairwise tests need at least four nodes that have room for a job now. Chosen nodes with room: %1.</source>
        <translation>成对测试至少需要四个当前能容纳作业的节点。所选节点中能容纳作业的有 %1 个。</translation>
    </message>
    <message>
        <source>These nodes are skipped, because they are busy, reserved or out of service: %1</source>
        <translation>以下节点忙碌、已预留或停止服务，因此跳过：%1</translation>
    </message>
    <message>
        <source>Recover operation %1 as soon as the problem is fixed.</source>
        <translation>问题解决后，请尽快恢复操作 %1。</translation>
    </message>
    <message>
        <source>This deletes everything that was recorded before %1 for every cluster, including %L2 finished jobs. That cannot be undone.</source>
        <translation>这将删除所有集群在 %1 之前的全部记录，包括 %L2 个已结束的作业。此操作无法撤销。</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>（已隐藏）</translation>
    </message>
    <message>
        <source>This change is temporary: after %1, ClusterDeck offers to revert it. ClusterDeck does not revert it automatically.</source>
        <translation>这是临时更改：%1 后，ClusterDeck 会提示还原，但不会自动还原。</translation>
    </message>
    <message>
        <source>%1, and enable the queue</source>
        <translation>%1，并启用队列</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>The shares and limits could not be read. %1</source>
        <translation>无法读取份额和限制。%1</translation>
    </message>
    <message>
        <source>ClusterDeck reads no shares on this cluster, so this lists only who has jobs now.</source>
        <translation>ClusterDeck 不读取此集群的份额，因此这里只列出当前有作业的用户。</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Recent use</source>
        <translation>近期用量</translation>
    </message>
    <message>
        <source>Efficiency is worked out for at most the last %1 days.</source>
        <translation>效率最多按最近 %1 天计算。</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU 使用率</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>内存使用率</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 时</translation>
    </message>
    <message>
        <source>GPU used</source>
        <translation>GPU 使用率</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>时限使用率</translation>
    </message>
    <message>
        <source>Your job %1 had %2 for %3.</source>
        <translation>您的作业 %1 占用了 %2，时长 %3。</translation>
    </message>
    <message>
        <source>It used %1 of that CPU time.</source>
        <translation>它使用了这些 CPU 时间的 %1。</translation>
    </message>
    <message>
        <source>It asked for %1 of memory, and used at most %2.</source>
        <translation>它申请了 %1 内存，最多使用了 %2。</translation>
    </message>
    <message>
        <source>Its GPUs were %1 busy.</source>
        <translation>其 GPU 使用率为 %1。</translation>
    </message>
    <message>
        <source>If you ask only for what a job needs, it will start sooner, and leave more for others.</source>
        <translation>如果只申请作业所需的资源，作业会更早启动，也能为他人留出更多资源。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Job name</source>
        <translation>作业名称</translation>
    </message>
    <message>
        <source>Sent to %1: %2</source>
        <translation>已发送到 %1：%2</translation>
    </message>
    <message>
        <source>Give either mail addresses or a webhook.</source>
        <translation>请提供邮件地址或 Webhook，二者择一。</translation>
    </message>
    <message>
        <source>The webhook&apos;s address is not valid.</source>
        <translation>Webhook 的地址无效。</translation>
    </message>
    <message>
        <source>It must begin with https:// or http://.</source>
        <translation>地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>A webhook&apos;s form is json, slack or teams.</source>
        <translation>Webhook 的格式为 json、slack 或 teams。</translation>
    </message>
    <message>
        <source>Nothing has been sent yet</source>
        <translation>尚未发送任何消息</translation>
    </message>
    <message>
        <source>Not delivered. %1</source>
        <translation>未投递。%1</translation>
    </message>
    <message>
        <source>The cluster cannot be reached. %1</source>
        <translation>无法连接到集群。%1</translation>
    </message>
    <message>
        <source>This fault comes and goes. Its end is reported once it has stayed away for 30 minutes.</source>
        <translation>此故障时有时无。连续 30 分钟未再出现后，才会报告其结束。</translation>
    </message>
    <message>
        <source>Ended: %1</source>
        <translation>已结束：%1</translation>
    </message>
    <message>
        <source>Ended on %1. The alert was: %2</source>
        <translation>%1 上的故障已结束。原告警为：%2</translation>
    </message>
    <message>
        <source>%1: %2 new faults</source>
        <translation>%1：%2 个新故障</translation>
    </message>
    <message>
        <source>%1: all clear</source>
        <translation>%1：告警全部解除</translation>
    </message>
    <message>
        <source>%1: a fault has ended</source>
        <translation>%1：一个故障已结束</translation>
    </message>
    <message>
        <source>Earlier faults that have not ended: %1.</source>
        <translation>此前尚未结束的故障：%1。</translation>
    </message>
    <message>
        <source>Seen by ClusterDeck at %1.</source>
        <translation>ClusterDeck 于 %1 发现。</translation>
    </message>
    <message>
        <source>%1: a test from ClusterDeck</source>
        <translation>%1：来自 ClusterDeck 的测试</translation>
    </message>
    <message>
        <source>Alerts about this cluster can reach you this way.</source>
        <translation>您可以通过此方式收到该集群的告警。</translation>
    </message>
    <message>
        <source>Monthly report</source>
        <translation>月度报告</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>You can group it by: %1</source>
        <translation>可用的分组方式：%1</translation>
    </message>
    <message>
        <source>An incident report needs an operation, and no other report accepts an operation.</source>
        <translation>事件报告须针对一个操作生成，其他报告则不能指定操作。</translation>
    </message>
    <message>
        <source>For an incident report, name the operation with --operation.</source>
        <translation>生成事件报告时，请用 --operation 指定操作。</translation>
    </message>
    <message>
        <source>The start of the period must be before its end, in the past, and not before the year 2000.</source>
        <translation>时段的开始时间必须早于结束时间、位于过去，且不早于 2000 年。</translation>
    </message>
    <message>
        <source>The accounting&apos;s node events could not be read. %1</source>
        <translation>无法读取记账中的节点事件。%1</translation>
    </message>
    <message>
        <source>Write the day like mon for a weekly report or 15 for a monthly report, and the time like 07:30.</source>
        <translation>日期格式：每周报告如 mon，每月报告如 15；时间格式如 07:30。</translation>
    </message>
    <message>
        <source>The login to this cluster needs input from a person, so it cannot run unattended. %1</source>
        <translation>登录此集群需要人工输入，因此无法无人值守运行。%1</translation>
    </message>
    <message>
        <source>The run was interrupted.</source>
        <translation>运行被中断。</translation>
    </message>
    <message>
        <source>These are the first %1 of %L2 rows. The CSV file has all rows.</source>
        <translation>这是 %L2 行中的前 %1 行。CSV 文件包含所有行。</translation>
    </message>
    <message>
        <source>The wait is the time from when a job is free of holds and dependencies until it starts, and is counted when the job starts. Turnaround is the time from submission until the job ends, and is counted when the job ends.</source>
        <translation>等待时间从作业可以运行（无搁置、无依赖）起算，到启动为止，并在启动时计入。周转时间从提交起算，到结束为止，并在结束时计入。</translation>
    </message>
    <message>
        <source>Every job that ran at some time in the period counts, but only with the core-hours that it used in the period. Where the scheduler allocates hardware threads, each thread counts as a core.</source>
        <translation>在此期间运行过的每个作业都计入，但只计期间内的核时。如果调度器分配的是硬件线程，每个线程按一个核心计。</translation>
    </message>
    <message>
        <source>Share of ended jobs</source>
        <translation>占已结束作业的比例</translation>
    </message>
    <message>
        <source>A failed job counts for each of its nodes, unless it ran out of time or memory. That does not mean that the nodes were at fault. Cancelled and requeued jobs, and ClusterDeck&apos;s probes, are not failures.</source>
        <translation>失败的作业计入它的每个节点，除非它是超时或内存不足。这并不表示这些节点有故障。已取消和重新排队的作业以及 ClusterDeck 的探测不算失败。</translation>
    </message>
    <message>
        <source>Grid Engine records a job that was killed with SIGKILL or SIGTERM in the same way as a deleted job, so such a job counts as cancelled.</source>
        <translation>Grid Engine 对被 SIGKILL 或 SIGTERM 终止的作业与被删除的作业记录相同，因此这类作业计为已取消。</translation>
    </message>
    <message>
        <source>The mail password cannot be read from the keychain, so mail cannot be sent unattended.</source>
        <translation>无法从密钥环获取邮件密码，因此不能在无人值守时发送邮件。</translation>
    </message>
    <message>
        <source>Enter the password again in the mail settings. To send mail while no desktop session is open, name a password file in those settings.</source>
        <translation>请在邮件设置中重新输入密码。如需在没有桌面会话时发送邮件，请在邮件设置中指定密码文件。</translation>
    </message>
    <message>
        <source>The server says that the problem is temporary. Try again later.</source>
        <translation>服务器表示该问题是暂时的。请稍后重试。</translation>
    </message>
    <message>
        <source>The webhook cannot be reached: %1.</source>
        <translation>无法连接到 Webhook：%1。</translation>
    </message>
    <message>
        <source>The webhook answered with HTTP status %1.</source>
        <translation>Webhook 返回了 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>Set the mail server in Mail Settings, or with “report mail”.</source>
        <translation>请在“邮件设置”中设置邮件服务器，或使用“report mail”。</translation>
    </message>
    <message>
        <source>Compared with the period before</source>
        <translation>与上一时段相比</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>本时段</translation>
    </message>
    <message>
        <source>The period before</source>
        <translation>上一时段</translation>
    </message>
    <message>
        <source>Core-hours by account</source>
        <translation>各账户的核时</translation>
    </message>
    <message>
        <source>Why jobs failed</source>
        <translation>作业失败的原因</translation>
    </message>
    <message>
        <source>The period before is only partly recorded, so its sums may be too low.</source>
        <translation>上一时段只有部分记录，因此其合计可能偏低。</translation>
    </message>
    <message>
        <source>ClusterDeck did not observe all of this period, so these figures come from the scheduler&apos;s accounting: its jobs and its node events.</source>
        <translation>ClusterDeck 未完整观测此时段，因此这些数据来自调度器记账中的作业和节点事件。</translation>
    </message>
    <message>
        <source>Utilization is the cores allocated to jobs, divided by the cores in service. The numbers of cores and jobs are averages over the observed time.</source>
        <translation>利用率等于分配给作业的核数除以服务中的核数。核数和作业数是观测时间内的平均值。</translation>
    </message>
    <message>
        <source>A node is out of service while it is draining, offline, down, in error or in maintenance. A node that is powered down to save energy counts as available.</source>
        <translation>节点处于排空中、离线、宕机、出错或维护状态时，计为停止服务。为节能而关机的节点计为可用。</translation>
    </message>
    <message>
        <source>A node costs %1 an hour. The groups are sampled every 5 minutes, and hours are not rounded up, so this is an estimate, not a bill.</source>
        <translation>每个节点每小时的成本为 %1。伸缩组每 5 分钟采样一次，且小时数不向上取整，因此这只是估算，并非账单。</translation>
    </message>
    <message>
        <source>A node gets 2 points for each outage, and 1 point for each day with a health finding. It gets 1 point for every %L1 failed jobs, up to 5 points. Points show where to look, but do not prove a fault.</source>
        <translation>每次停服计 2 分，健康检查发现问题的每一天计 1 分。每 %L1 个失败作业计 1 分，最多 5 分。分数只提示该查哪里，并不证明有故障。</translation>
    </message>
    <message>
        <source>The points do not count maintenance, load alarms, bisections, outages of four or more nodes at once, or findings that point to a server, to an application or to most nodes.</source>
        <translation>不计入的有：维护、负载告警、二分法排查、四个或更多节点同时停服，以及指向服务器、应用程序或大多数节点的诊断结果。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>The file name “%1” does not show which format to use.</source>
        <translation>无法从文件名“%1”判断格式。</translation>
    </message>
    <message>
        <source>Use a name that ends in .html, .pdf or .csv.</source>
        <translation>请使用以 .html、.pdf 或 .csv 结尾的名称。</translation>
    </message>
    <message>
        <source>Share of cores in use</source>
        <translation>核使用率</translation>
    </message>
    <message>
        <source>The findings are from %1. Muted findings are left out.</source>
        <translation>诊断结果的时间为 %1。已屏蔽的诊断结果不在其中。</translation>
    </message>
    <message>
        <source>Memory (GiB)</source>
        <translation>内存（GiB）</translation>
    </message>
    <message>
        <source>Share of period observed</source>
        <translation>时段观测覆盖率</translation>
    </message>
    <message>
        <source>The cluster was observed for %1 of this period. The figures cover only the observed time, and the rest shows as gaps and dashes.</source>
        <translation>此时段内有 %1 的时间观测了集群。各项数据仅针对这部分时间，其余部分显示为空缺和短横线。</translation>
    </message>
    <message>
        <source>Use another tool to run this command every 5 minutes: %1</source>
        <translation>请使用其他工具每 5 分钟运行一次此命令：%1</translation>
    </message>
    <message>
        <source>%1 has jobs, and retiring the node would kill the jobs.</source>
        <translation>%1 上有作业，回收该节点会终止这些作业。</translation>
    </message>
    <message>
        <source>Take the node offline, and retire it when its jobs have finished.</source>
        <translation>请将该节点下线，待其作业结束后再回收。</translation>
    </message>
    <message>
        <source>Instance %1 cannot be matched to a node, so it could be a node that has jobs.</source>
        <translation>实例 %1 无法与任何节点匹配，因此有可能正是某个有作业的节点。</translation>
    </message>
    <message>
        <source>Somebody wanted this node to keep running. Remove that protection first.</source>
        <translation>有人特意要让此节点保持运行。请先解除该保护。</translation>
    </message>
    <message>
        <source>%1 is offline, and powering it down would clear the offline state.</source>
        <translation>%1 处于离线状态，关机会抹掉这一状态。</translation>
    </message>
    <message>
        <source>%1 would have to shrink by %2, but only %3 can be retired. These are busy, protected, offline or not matched to a node: %4.</source>
        <translation>%1 需要减少 %2，但只有 %3 个可以回收。繁忙、受保护、离线或未匹配到节点的有：%4。</translation>
    </message>
    <message>
        <source>The fastest setting within a budget of %1 is: %2.</source>
        <translation>在 %1 的预算内最快的方案是：%2。</translation>
    </message>
    <message>
        <source>The cheapest setting that keeps the wait within %1 is: %2.</source>
        <translation>能将等待时间控制在 %1 内的最省钱方案是：%2。</translation>
    </message>
    <message>
        <source>The largest job needs %1 and cannot fit in the current maximum of %2. The figures for the current settings leave out the jobs that do not fit (%3).</source>
        <translation>最大的作业需要 %1，当前的最大值 %2 容纳不下。当前设置的数据不含容纳不下的作业（%3）。</translation>
    </message>
    <message>
        <source>The largest job needs %1 and cannot fit in the recommended maximum of %2. The figures for the recommendation leave out the jobs that do not fit (%3).</source>
        <translation>最大的作业需要 %1，推荐的最大值 %2 容纳不下。推荐方案的数据不含容纳不下的作业（%3）。</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too little for a monthly figure or a firm recommendation. The costs shown are for that period only.</source>
        <translation>历史记录只有 %1，不足以给出月度数字或可靠的建议。费用仅为这段时间的费用。</translation>
    </message>
    <message>
        <source>This autoscaler has no idle timeout. An autoscaler with an idle timeout would cost less: %1.</source>
        <translation>此自动伸缩器不能设置空闲时长。能设置空闲时长的自动伸缩器成本会更低：%1。</translation>
    </message>
    <message>
        <source>Every node has %1, and can start its first job %2 after the node is requested. Memory, GPUs and licences are not modelled.</source>
        <translation>每个节点有 %1，从请求节点到运行第一个作业需要 %2。模型不考虑内存、GPU 和许可证。</translation>
    </message>
    <message>
        <source>Jobs start in the order in which they became eligible, without backfill or limits, and run as long as they really did. A job that spans several nodes takes whole nodes.</source>
        <translation>作业按获得调度资格的先后顺序启动，不考虑回填和限制，运行时长与实际相同。跨节点的作业占用整个节点。</translation>
    </message>
    <message>
        <source>The group never shrinks below its minimum. More nodes are launched as soon as a job needs them.</source>
        <translation>伸缩组不会缩减到最小值以下。作业需要时会立即启动更多节点。</translation>
    </message>
    <message>
        <source>These values give %L1 settings to compare.</source>
        <translation>这些值会产生 %L1 个待比较的方案。</translation>
    </message>
    <message>
        <source>Choose values that give 1 to %L1 settings. In each setting, the maximum must be above zero and no lower than the minimum.</source>
        <translation>请选择能产生 1 到 %L1 个方案的值。每个方案的最大值须大于零且不小于最小值。</translation>
    </message>
    <message>
        <source>Jobs or nodes that this change frees: %L1. Newly blocked: %L2. Still over a limit: %L3.</source>
        <translation>因此解除限制的作业或节点数：%L1。因此受阻的：%L2。仍超出限制的：%L3。</translation>
    </message>
    <message>
        <source>Jobs or nodes that %1 holds back: %L2. A value of %3 is just enough for all of them. For %4, %5.</source>
        <translation>受阻于 %1 的作业或节点数：%L2。设为 %3 恰好能全部满足。对于 %4，%5。</translation>
    </message>
    <message>
        <source>The node must run Linux.</source>
        <translation>节点必须运行 Linux。</translation>
    </message>
    <message>
        <source>ClusterDeck cannot restart the daemons of this scheduler. Run a command on the nodes instead.</source>
        <translation>ClusterDeck 无法重启此调度器的守护进程。请改为在节点上运行命令。</translation>
    </message>
    <message>
        <source>ClusterDeck cannot edit the configuration files of this scheduler.</source>
        <translation>ClusterDeck 无法编辑此调度器的配置文件。</translation>
    </message>
    <message>
        <source>Changing a threshold does not clear state %1 of %2: %3.</source>
        <translation>调整阈值无法解除 %2 的 %1 状态：%3。</translation>
    </message>
    <message>
        <source>No queue instance is in alarm.</source>
        <translation>没有队列实例处于告警状态。</translation>
    </message>
    <message>
        <source>This clears the alarm on %1.</source>
        <translation>这将解除 %1 的告警。</translation>
    </message>
    <message>
        <source>No queue instance enters or leaves alarm.</source>
        <translation>没有队列实例会进入或脱离告警状态。</translation>
    </message>
    <message>
        <source>The change frees %1.</source>
        <translation>此更改将腾出 %1。</translation>
    </message>
    <message>
        <source>The change takes away %1.</source>
        <translation>此更改将减少 %1。</translation>
    </message>
    <message>
        <source>The cluster has no queue, host group or queue instance “%1”.</source>
        <translation>集群中没有队列、主机组或队列实例“%1”。</translation>
    </message>
    <message>
        <source>No jobs start while %1 %2 this value</source>
        <translation>当 %1 %2 此值时，不启动作业</translation>
    </message>
    <message>
        <source>Running jobs are suspended while %1 %2 this value</source>
        <translation>当 %1 %2 此值时，挂起运行中的作业</translation>
    </message>
    <message>
        <source>%1 is %2 on %3, and the threshold is %4. A threshold of %5 clears the alarm, and leaves room for the load that jobs add.</source>
        <translation>%3 上的 %1 为 %2，而阈值为 %4。将阈值设为 %5 即可解除告警，并为作业增加的负载留出余量。</translation>
    </message>
    <message>
        <source>This queue runs no job on that host, so the load comes from something else.</source>
        <translation>此队列没有在该主机上运行作业，因此负载来自别处。</translation>
    </message>
    <message>
        <source>Give a load value such as np_load_avg, a load value with the prefix “suspend:”, or slots.</source>
        <translation>请指定负载值（如 np_load_avg）、带“suspend:”前缀的负载值，或 slots。</translation>
    </message>
    <message>
        <source>Give this account permission to read the file, or copy the file to this computer and open the copy.</source>
        <translation>请授予此账户读取该文件的权限，或将文件复制到本机后打开副本。</translation>
    </message>
    <message>
        <source>The head node must be able to reach %1 by ssh without any prompt.</source>
        <translation>头节点必须能通过 ssh 免交互登录 %1。</translation>
    </message>
    <message>
        <source>The account needs a sudo rule that runs %1 without a password.</source>
        <translation>该账户需要一条可免密码运行 %1 的 sudo 规则。</translation>
    </message>
    <message>
        <source>The job may not have written any output yet, or may write to a place that only the job or its owner can see.</source>
        <translation>作业可能尚未写入，或写到了只有它或其所有者才能看到的位置。</translation>
    </message>
    <message>
        <source>The snapshot does not contain this information.</source>
        <translation>快照中没有此信息。</translation>
    </message>
    <message>
        <source>Copy the file again, or save a new snapshot.</source>
        <translation>请重新复制该文件，或保存新的快照。</translation>
    </message>
    <message>
        <source>Make a snapshot with “clusterdeck-cli snapshot”, or with File &gt; Save Snapshot in the console.</source>
        <translation>请用“clusterdeck-cli snapshot”或控制台中的“文件 &gt; 保存快照”来制作快照。</translation>
    </message>
    <message>
        <source>Unlock the keychain, or turn off the keychain for this cluster.</source>
        <translation>请解锁密钥环，或让此集群不使用密钥环。</translation>
    </message>
    <message>
        <source>ClusterDeck does not send the password or code again, to avoid locking the account. Connect again to retype it.</source>
        <translation>为避免账户被锁定，ClusterDeck 不会再次发送该密码或验证码。请重新连接以重新输入。</translation>
    </message>
    <message>
        <source>The SSH configuration of %1 has an invalid port, or jump hosts that form a loop.</source>
        <translation>%1 的 SSH 配置中端口有误，或跳板机构成了循环。</translation>
    </message>
    <message>
        <source>Cannot log in, because nobody answered this prompt: %1</source>
        <translation>无法登录，因为以下提示无人应答：%1</translation>
    </message>
    <message>
        <source>The system&apos;s ssh would ask for the password or passphrase again for every command.</source>
        <translation>系统的 ssh 会在每条命令执行时重新询问密码或口令。</translation>
    </message>
    <message>
        <source>ClusterDeck does not retry the login, to avoid locking the account.</source>
        <translation>为避免账户被锁定，ClusterDeck 不会再次尝试登录。</translation>
    </message>
    <message>
        <source>These exist: %1</source>
        <translation>现有的是：%1</translation>
    </message>
    <message>
        <source>Jobs may be running on %1. Slurm ends a node&apos;s jobs when its CPUs or devices change.</source>
        <translation>%1 上可能有作业正在运行。节点的 CPU 或设备变化时，Slurm 会终止其上的作业。</translation>
    </message>
    <message>
        <source>These QOS have a limit of their own: %2. For their jobs, that limit overrides %1.</source>
        <translation>以下 QOS 有自身的限制：%2。对于这些 QOS 的作业，该限制会覆盖 %1。</translation>
    </message>
    <message>
        <source>Remaining minutes of all running jobs, added up</source>
        <translation>所有运行中作业的剩余分钟数之和</translation>
    </message>
    <message>
        <source>To see which QOS each user may use, run “sacctmgr show assoc format=user,account,qos”.</source>
        <translation>要查看每个用户可以使用哪些 QOS，请运行“sacctmgr show assoc format=user,account,qos”。</translation>
    </message>
    <message>
        <source>Count a step as healthy after N healthy probes in a row, instead of probing until the verdict is sure</source>
        <translation>连续 N 次探测正常即认定该步骤正常，而不是探测到结论确定为止</translation>
    </message>
    <message>
        <source>ScheduledActions: the group&apos;s scheduled actions do not run.</source>
        <translation>ScheduledActions：该组的定时任务不会执行。</translation>
    </message>
    <message>
        <source>The daemon does not seem to be installed on that host: its program is not on the PATH, and there is no log.</source>
        <translation>该主机上似乎未安装此守护进程：其程序不在 PATH 中，也没有日志。</translation>
    </message>
    <message>
        <source>These jobs of user %1 get a higher priority because they request a node count: %2</source>
        <translation>用户 %1 的以下作业因指定节点数而获得更高的优先级：%2</translation>
    </message>
    <message>
        <source>The queue instances on these hosts are not only in alarm, but also disabled: %1.</source>
        <translation>这些主机上的队列实例不仅处于告警状态，还被禁用：%1。</translation>
    </message>
    <message>
        <source>The priority factor that puts one job ahead of another</source>
        <translation>使一个作业排在另一个作业之前的优先级因素</translation>
    </message>
    <message>
        <source>probe job submitted</source>
        <translation>已提交探测作业</translation>
    </message>
    <message>
        <source>no probe job</source>
        <translation>无探测作业</translation>
    </message>
    <message>
        <source>Each of these groups normally keeps some nodes in service during the search: %1. But if no single node explains the symptom, the search looks for several bad nodes. It may then take a whole group offline.</source>
        <translation>排查期间，以下每组通常都有部分节点保持服务：%1。但如果没有单个节点能解释症状，就会查找多个故障节点。此时可能会使某一组全部下线。</translation>
    </message>
    <message>
        <source>No longer in the queue, with no result in the accounting (%1): %2</source>
        <translation>已离开队列，记账中没有其结果（%1）：%2</translation>
    </message>
    <message>
        <source>“Lower is better” needs a figure to compare. Specify which figure to read from the test&apos;s output.</source>
        <translation>“越低越好”需要一个用于比较的数值。请指定要从测试输出中读取哪个数值。</translation>
    </message>
    <message>
        <source>The change frees %1 in queue instances that are also blocked by another state, such as disabled. Clear that state too, so that jobs can start there.</source>
        <translation>此更改将腾出 %1，但所在的队列实例还受其他状态（如已禁用）阻碍。请一并解除该状态，作业才能在那里启动。</translation>
    </message>
    <message>
        <source>With PrivateData=usage, ClusterDeck reads the shares only as root.</source>
        <translation>在 PrivateData=usage 下，ClusterDeck 仅以 root 身份读取份额。</translation>
    </message>
    <message>
        <source>The accounting (slurmdbd) does not answer.</source>
        <translation>记账服务 (slurmdbd) 无响应。</translation>
    </message>
    <message>
        <source>Until a step ends, jobacct_gather/linux leaves out its programs that have exited. A running job may have used more CPU than is shown.</source>
        <translation>在作业步结束之前，jobacct_gather/linux 不计入其中已退出的程序。运行中的作业实际使用的 CPU 可能多于显示值。</translation>
    </message>
    <message>
        <source>Job %1 of %2 has held %3 for %4, and is doing almost no work.</source>
        <translation>%2 的作业 %1 已占用 %3 达 %4，但几乎没有在工作。</translation>
    </message>
    <message>
        <source>Its processes have used %1 of CPU time.</source>
        <translation>其进程已使用 %1 的 CPU 时间。</translation>
    </message>
    <message>
        <source>Your job %1 has held %2 for %3, but its processes have used only %4 of CPU time, and its nodes are idle. It may be hung, or be a forgotten interactive session. If you no longer need the job, please cancel it.</source>
        <translation>您的作业 %1 已占用 %2 达 %3，但其进程只使用了 %4 的 CPU 时间，且其节点处于空闲状态。它可能已挂起，或是一个被遗忘的交互式会话。如果不再需要该作业，请将其取消。</translation>
    </message>
    <message>
        <source>This list was read at %1, and cannot be read now. %2</source>
        <translation>此列表读取于 %1，现在无法读取。%2</translation>
    </message>
    <message>
        <source>Resized</source>
        <translation>已调整大小</translation>
    </message>
    <message>
        <source>It has used at least %1 of that CPU time.</source>
        <translation>它至少使用了这些 CPU 时间的 %1。</translation>
    </message>
    <message>
        <source>These figures are for the time up to now.</source>
        <translation>这些数字是截至目前的统计。</translation>
    </message>
    <message>
        <source>The cluster cannot be read. %1</source>
        <translation>无法读取集群。%1</translation>
    </message>
    <message>
        <source>The accounting covers %1 of this period. The figures are only for that time.</source>
        <translation>记账数据覆盖此时段的 %1。这些数字仅针对该时间。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Disable %1</source>
        <translation>禁用 %1</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>Drain those nodes, and try again when they are empty.</source>
        <translation>请排空这些节点，待其没有作业后重试。</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>排空 %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>%1. This affects job %2.</source>
        <translation>%1。这影响作业 %2。</translation>
    </message>
    <message>
        <source>%1. This affects jobs %2.</source>
        <translation>%1。这影响作业 %2。</translation>
    </message>
    <message>
        <source>Reservations, deferrals, priority factors and job edits need Moab. ClusterDeck has been tested with a real Torque, but only with a stand-in for Moab. Read each plan with care, or add the cluster as read-only at first.</source>
        <translation>预留、延迟、优先级因子和作业编辑需要 Moab。ClusterDeck 已在真实的 Torque 上测试，但 Moab 仅用替身测试过。请仔细阅读每个计划，或先以只读方式添加集群。</translation>
    </message>
    <message>
        <source>ClusterDeck needs Moab to edit a job. Use qalter or qmove.</source>
        <translation>ClusterDeck 需要 Moab 才能编辑作业。请使用 qalter 或 qmove。</translation>
    </message>
    <message>
        <source>Without query_other_jobs=True, Torque hides other users&apos; jobs from this account. To see all, connect as an operator of Torque.</source>
        <translation>未设置 query_other_jobs=True 时，Torque 会对此账户隐藏其他用户的作业。要查看全部，请以 Torque 操作员身份连接。</translation>
    </message>
    <message>
        <source>No command of PBS can give %1 this comment: %2</source>
        <translation>PBS 没有任何命令能为 %1 设置此注释：%2</translation>
    </message>
    <message>
        <source>On PBS, ClusterDeck books and moves only maintenance reservations.</source>
        <translation>在 PBS 上，ClusterDeck 只预订和移动维护预留。</translation>
    </message>
    <message>
        <source>For other reservations, use pbs_rsub or pbs_ralter.</source>
        <translation>其他预留请使用 pbs_rsub 或 pbs_ralter。</translation>
    </message>
    <message>
        <source>PBS has no safe command for this: %1</source>
        <translation>PBS 没有可安全执行此操作的命令：%1</translation>
    </message>
    <message>
        <source>The accounting files cannot be read from here, and the server&apos;s job history covers only the last %1.</source>
        <translation>从这里无法读取记账文件，而服务器的作业历史只涵盖最近 %1。</translation>
    </message>
    <message>
        <source>The qstat on the head node is not that of PBS.</source>
        <translation>头节点上的 qstat 不是 PBS 的。</translation>
    </message>
    <message>
        <source>Give the cluster a set-up line that puts the folder of PBS&apos;s commands first in PATH.</source>
        <translation>请为集群指定一行设置命令，把 PBS 命令所在的文件夹放在 PATH 最前面。</translation>
    </message>
    <message>
        <source>With query_other_jobs=False, PBS hides other users&apos; jobs from this account. To see all, connect as an operator of PBS, or set the cluster up with sudo, and a sudo rule for qstat.</source>
        <translation>设置 query_other_jobs=False 时，PBS 会对此账户隐藏其他用户的作业。要查看全部，请以 PBS 操作员身份连接，或将集群设置为使用 sudo 并为 qstat 添加 sudo 规则。</translation>
    </message>
    <message>
        <source>The account must be one of the server&apos;s managers or operators.</source>
        <translation>该账户必须是服务器的 managers 或 operators 之一。</translation>
    </message>
    <message>
        <source>ClusterDeck could not restore the state and comment of vnode %1 after changing all of %2.</source>
        <translation>更改整个 %2 之后，ClusterDeck 将无法恢复 vnode %1 的状态和注释。</translation>
    </message>
    <message>
        <source>Change that host&apos;s vnodes with qmgr.</source>
        <translation>请用 qmgr 更改该主机的 vnode。</translation>
    </message>
    <message>
        <source>PBS would kill job %1 if its time limit were removed while it runs.</source>
        <translation>如果在作业 %1 运行时移除其时间限制，PBS 会终止该作业。</translation>
    </message>
    <message>
        <source>Give the job a longer limit instead.</source>
        <translation>请改为给作业设置更长的限制。</translation>
    </message>
    <message>
        <source>PBS would delete the jobs in reservation %1 along with it.</source>
        <translation>PBS 会连同预留 %1 一起删除其中的作业。</translation>
    </message>
    <message>
        <source>First move those jobs to another queue, or cancel them.</source>
        <translation>请先把这些作业移到其他队列，或取消它们。</translation>
    </message>
    <message>
        <source>Subjobs that have started keep their time limit.</source>
        <translation>已启动的子作业保留其时间限制。</translation>
    </message>
    <message>
        <source>While a job runs, its time limit cannot be removed again.</source>
        <translation>作业运行期间，无法再移除其时间限制。</translation>
    </message>
    <message>
        <source>pbs.conf cannot be read on the head node. %1</source>
        <translation>无法在头节点上读取 pbs.conf。%1</translation>
    </message>
    <message>
        <source>pbs.conf there has PBS_START_MOM=0, so the service does not start pbs_mom.</source>
        <translation>那里的 pbs.conf 中有 PBS_START_MOM=0，因此服务不会启动 pbs_mom。</translation>
    </message>
    <message>
        <source>Set it to 1, and start the service pbs there.</source>
        <translation>请将其设为 1，并在那里启动 pbs 服务。</translation>
    </message>
    <message>
        <source>pbs.conf there names %1 as the server, but the server is %2.</source>
        <translation>那里的 pbs.conf 把 %1 指定为服务器，但服务器是 %2。</translation>
    </message>
    <message>
        <source>Correct PBS_SERVER there, and restart pbs_mom.</source>
        <translation>请更正那里的 PBS_SERVER，并重启 pbs_mom。</translation>
    </message>
    <message>
        <source>The fault is on the server&apos;s host, %1, through whose pbs_comm every node is reached. %2</source>
        <translation>故障位于服务器主机 %1，所有节点都通过它的 pbs_comm 连接。%2</translation>
    </message>
    <message>
        <source>A job&apos;s output could not be copied from its node. It is kept in the folder “undelivered” there.</source>
        <translation>无法从节点复制某个作业的输出。它保存在那里的“undelivered”文件夹中。</translation>
    </message>
    <message>
        <source>Check that the output folder exists. For a shared file system, add a $usecp line to mom_priv/config. Otherwise the user must be able to use scp from the node without a password.</source>
        <translation>请检查输出文件夹是否存在。对于共享文件系统，请在 mom_priv/config 中添加 $usecp 行。否则用户必须能从节点免密码使用 scp。</translation>
    </message>
    <message>
        <source>PBS refuses a file or folder that somebody other than root may write to.</source>
        <translation>PBS 拒绝使用 root 以外的人可写入的文件或文件夹。</translation>
    </message>
    <message>
        <source>Correct the owner and mode of the path that the log names. “pbs_probe” lists all such paths.</source>
        <translation>请更正日志所指路径的所有者和权限。“pbs_probe”会列出所有此类路径。</translation>
    </message>
    <message>
        <source>pbs_mom cannot read a line of mom_priv/config.</source>
        <translation>pbs_mom 无法读取 mom_priv/config 中的某一行。</translation>
    </message>
    <message>
        <source>Correct that line.</source>
        <translation>请更正该行。</translation>
    </message>
    <message>
        <source>The server cannot reach its database.</source>
        <translation>服务器无法连接其数据库。</translation>
    </message>
    <message>
        <source>Read the newest file in datastore/pg_log, and check the space and owner of that folder.</source>
        <translation>请阅读 datastore/pg_log 中最新的文件，并检查该文件夹的空间和所有者。</translation>
    </message>
    <message>
        <source>the limit of group %1 in %2</source>
        <translation>%2 中组 %1 的限制</translation>
    </message>
    <message>
        <source>the limit of project %1 in %2</source>
        <translation>%2 中项目 %1 的限制</translation>
    </message>
    <message>
        <source>The job asks for select=%1 and place=%2.</source>
        <translation>作业请求 select=%1 和 place=%2。</translation>
    </message>
    <message>
        <source>Job %1 is still in the routing queue %2, because none of its destinations accepts the job now: %3.</source>
        <translation>作业 %1 仍在路由队列 %2 中，因为目前没有任何目标队列接受它：%3。</translation>
    </message>
    <message>
        <source>Check that those queues are enabled, and that their max_queued leaves room.</source>
        <translation>请检查这些队列是否已启用，以及其 max_queued 是否还有余量。</translation>
    </message>
    <message>
        <source>PBS refuses root&apos;s jobs. Connect as an ordinary account that is a manager, or has sudo.</source>
        <translation>PBS 拒绝 root 的作业。请以身为管理员或拥有 sudo 的普通账户连接。</translation>
    </message>
    <message>
        <source>The exit status of a probe job could not be read from here. Set job_history_enable=True, or connect to the server&apos;s own host.</source>
        <translation>从这里无法读取探测作业的退出状态。请设置 job_history_enable=True，或连接到服务器所在的主机。</translation>
    </message>
    <message>
        <source>No job starts, because the server&apos;s attribute “scheduling” is False.</source>
        <translation>没有作业启动，因为服务器属性“scheduling”为 False。</translation>
    </message>
    <message>
        <source>Somebody has paused the scheduling. Turn it on again if the reason no longer applies.</source>
        <translation>有人暂停了调度。如果原因已不存在，请重新开启。</translation>
    </message>
    <message>
        <source>No job starts on the cluster at present. That is no fault of your job.</source>
        <translation>目前集群上没有任何作业启动。这不是您的作业的问题。</translation>
    </message>
    <message>
        <source>No job starts, because the server has lost contact with pbs_sched.</source>
        <translation>没有作业启动，因为服务器与 pbs_sched 失去了联系。</translation>
    </message>
    <message>
        <source>“qmgr -c &apos;list sched&apos;” gives the state down.</source>
        <translation>“qmgr -c &apos;list sched&apos;”显示状态为 down。</translation>
    </message>
    <message>
        <source>Start pbs_sched.</source>
        <translation>请启动 pbs_sched。</translation>
    </message>
    <message>
        <source>Scheduling is turned off in PBS</source>
        <translation>PBS 的调度已关闭</translation>
    </message>
    <message>
        <source>The scheduler daemon of PBS is not running</source>
        <translation>PBS 的调度守护进程未运行</translation>
    </message>
    <message>
        <source>If the node will not come back, “qdel -W force %1” deletes the job. That does not stop its processes: if the node is only cut off, they run on.</source>
        <translation>如果节点不会恢复，“qdel -W force %1”可删除该作业。这不会停止其进程：如果节点只是断开了连接，进程会继续运行。</translation>
    </message>
    <message>
        <source>PBS can do this only to a whole array, and not to %1.</source>
        <translation>PBS 只能对整个数组执行此操作，不能对 %1 执行。</translation>
    </message>
    <message>
        <source>PBS has no nice value. Change the job&apos;s priority instead.</source>
        <translation>PBS 没有 nice 值。请改为更改作业的优先级。</translation>
    </message>
    <message>
        <source>On PBS, a pairwise test is judged only by its exit status and its time, and cannot ask for whole nodes.</source>
        <translation>在 PBS 上，成对测试只按退出状态和时间判断，且不能请求整个节点。</translation>
    </message>
    <message>
        <source>A higher priority goes first, but only if job_sort_key or job_sort_formula uses job_priority.</source>
        <translation>优先级越高越靠前，但前提是 job_sort_key 或 job_sort_formula 使用了 job_priority。</translation>
    </message>
    <message>
        <source>PBS counts the memory for each chunk of the job.</source>
        <translation>PBS 按作业的每个 chunk 计算内存。</translation>
    </message>
    <message>
        <source>The PBS server does not answer: %1</source>
        <translation>PBS 服务器没有响应：%1</translation>
    </message>
    <message>
        <source>Check that pbs_server is running.</source>
        <translation>请检查 pbs_server 是否在运行。</translation>
    </message>
    <message>
        <source>This needs a manager of PBS. Connect as one, or set the cluster up to use sudo. To book maintenance, the account itself must be a manager or an operator.</source>
        <translation>这需要 PBS 管理员。请以管理员身份连接，或将集群设置为使用 sudo。要预订维护，账户本身必须是管理员或操作员。</translation>
    </message>
    <message>
        <source>Whether any job may start</source>
        <translation>是否允许任何作业启动</translation>
    </message>
    <message>
        <source>The %1 of running jobs</source>
        <translation>运行中作业的 %1</translation>
    </message>
    <message>
        <source>The %1 of a new job that asks for none</source>
        <translation>未作请求的新作业的 %1</translation>
    </message>
    <message>
        <source>The %1 that a new job may ask for</source>
        <translation>新作业可请求的 %1</translation>
    </message>
    <message>
        <source>What may be submitted before further jobs are refused</source>
        <translation>在拒绝更多作业之前可提交的量</translation>
    </message>
    <message>
        <source>What may run before jobs can be preempted</source>
        <translation>在作业可被抢占之前可运行的量</translation>
    </message>
    <message>
        <source>%1, for each user</source>
        <translation>%1，每个用户</translation>
    </message>
    <message>
        <source>%1, for each group or project</source>
        <translation>%1，每个组或项目</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，针对 %2</translation>
    </message>
    <message>
        <source>Write a count like 8, a size like 4gb, a time like 24:00:00, or a switch like True.</source>
        <translation>数量请写成 8，大小写成 4gb，时间写成 24:00:00，开关写成 True。</translation>
    </message>
    <message>
        <source>%1 applies to new jobs. Unless there is a default, a job that asks for none gets this maximum.</source>
        <translation>%1 适用于新作业。如果没有默认值，未作请求的作业将获得此最大值。</translation>
    </message>
    <message>
        <source>The scheduler deleted job %1, and says: %2</source>
        <translation>调度器删除了作业 %1，并报告：%2</translation>
    </message>
    <message>
        <source>On %1, restarting the service %2 would restart %3 too.</source>
        <translation>在 %1 上，重启服务 %2 也会重启 %3。</translation>
    </message>
    <message>
        <source>Moving job %1 could change its %2 from %3 to %4, because the two queues have different defaults.</source>
        <translation>移动作业 %1 可能会把它的 %2 从 %3 改为 %4，因为两个队列的默认值不同。</translation>
    </message>
    <message>
        <source>If that is what you want, use qmove.</source>
        <translation>如果这正是您想要的，请使用 qmove。</translation>
    </message>
    <message>
        <source>Job %1 asks for no memory, and PBS could not take a request for memory away again.</source>
        <translation>作业 %1 没有请求内存，而 PBS 无法再撤销内存请求。</translation>
    </message>
    <message>
        <source>If that is what you want, use qalter.</source>
        <translation>如果这正是您想要的，请使用 qalter。</translation>
    </message>
    <message>
        <source>PBS would take these nodes away from reservation %1, and an undo would not give them back.</source>
        <translation>PBS 会从预留 %1 中拿走这些节点，撤销也无法归还。</translation>
    </message>
    <message>
        <source>Choose another time, or first have that reservation moved or deleted.</source>
        <translation>请选择其他时间，或先让人移动或删除该预留。</translation>
    </message>
    <message>
        <source>A job that is moved loses its place in the queue, and an undo does not give it back.</source>
        <translation>被移动的作业会失去在队列中的位置，撤销也无法恢复。</translation>
    </message>
    <message>
        <source>These vnodes are out of service: %1.</source>
        <translation>这些 vnode 已停止服务：%1。</translation>
    </message>
    <message>
        <source>The node&apos;s prologue or epilogue failed.</source>
        <translation>节点的 prologue 或 epilogue 失败。</translation>
    </message>
    <message>
        <source>Run the script that the log names on that node, to see why. It must belong to root, and nobody else may write to it.</source>
        <translation>请在该节点上运行日志所指的脚本查看原因。该脚本必须属于 root，且其他人不得写入。</translation>
    </message>
    <message>
        <source>SSH cannot read all host keys in %1, because the file is in UTF-16 or starts with a byte-order mark.</source>
        <translation>SSH 无法读取 %1 中的全部主机密钥，因为该文件是 UTF-16 编码或以字节顺序标记开头。</translation>
    </message>
    <message>
        <source>Save it as ASCII, or as UTF-8 without a byte-order mark.</source>
        <translation>请将其保存为 ASCII，或不带字节顺序标记的 UTF-8。</translation>
    </message>
    <message>
        <source>PrivateData in slurm.conf hides this from the account. Connect as a Slurm operator, or set the cluster up with sudo, and a sudo rule for %1.</source>
        <translation>slurm.conf 中的 PrivateData 对该账号隐藏了这些内容。请以 Slurm 操作员身份连接，或将集群设置为使用 sudo，并为 %1 添加 sudo 规则。</translation>
    </message>
    <message>
        <source>%1 is in service now, but only a job can show whether it starts jobs again.</source>
        <translation>%1 目前在服务中，但只有实际运行作业才能确定它是否又能启动作业。</translation>
    </message>
    <message>
        <source>Jobs %1 can never start as they are. %2</source>
        <translation>按现状，作业 %1 永远无法启动。%2</translation>
    </message>
    <message>
        <source>held back by a limit</source>
        <translation>被限额阻止</translation>
    </message>
    <message>
        <source>This needs a Torque manager who, with Moab, is also in its ADMINCFG. Connect as one, or set the cluster up to use sudo.</source>
        <translation>这需要 Torque 管理员；如果使用 Moab，该账号还须列在其 ADMINCFG 中。请以这样的账号连接，或将集群设置为使用 sudo。</translation>
    </message>
    <message>
        <source>To turn it on: %1</source>
        <translation>开启方法：%1</translation>
    </message>
    <message>
        <source>Scheduling is turned off in Torque</source>
        <translation>Torque 中的调度已关闭</translation>
    </message>
    <message>
        <source>These jobs depend on a job that this plan deletes, directly or through other jobs: %1. The scheduler may delete them too, start them, or leave them waiting for ever.</source>
        <translation>这些作业直接或通过其他作业依赖于本计划要删除的作业：%1。调度器可能也会删除它们、启动它们，或让它们永远等待。</translation>
    </message>
    <message>
        <source>A job has no time limit or is suspended, so it may overlap the window whenever the window starts.</source>
        <translation>有作业没有时间限制或已被挂起，因此无论窗口何时开始，它都可能与窗口重叠。</translation>
    </message>
    <message>
        <source>Job %1 left the queue without having run.</source>
        <translation>作业 %1 未运行就离开了队列。</translation>
    </message>
    <message>
        <source>Not checked: whether other jobs depend on these. %1</source>
        <translation>未检查：是否有其他作业依赖于这些作业。%1</translation>
    </message>
    <message>
        <source>A rolling reboot has taken these nodes offline. They will now stay offline afterwards: %1</source>
        <translation>滚动重启已将这些节点下线。现在它们在重启结束后仍将保持下线：%1</translation>
    </message>
    <message>
        <source>rule %1 of the resource quotas allows too little there</source>
        <translation>资源配额的规则 %1 在那里允许的量太少</translation>
    </message>
    <message>
        <source>closed to the job, which asks for other hosts</source>
        <translation>不对该作业开放，因为它请求的是其他主机</translation>
    </message>
    <message>
        <source>PBS suspended it, because somebody is working at that host.</source>
        <translation>PBS 将其挂起，因为有人正在该主机上工作。</translation>
    </message>
    <message>
        <source>The scheduler preempted it, so that a job of higher priority can use its nodes.</source>
        <translation>调度器抢占了它，以便优先级更高的作业使用其节点。</translation>
    </message>
    <message>
        <source>An administrator suspended it. “%1” lets it continue.</source>
        <translation>管理员将其挂起。“%1”可使其继续运行。</translation>
    </message>
    <message>
        <source>The site&apos;s submit filter (%1) may have refused these jobs. RootOnly or AllocNodes on a partition can also deny access.</source>
        <translation>本站点的提交过滤器（%1）可能拒绝了这些作业。分区的 RootOnly 或 AllocNodes 也可能拒绝访问。</translation>
    </message>
    <message>
        <source>Look at the filter&apos;s message to the user, and at the partition&apos;s settings.</source>
        <translation>请查看过滤器给用户的消息以及分区的设置。</translation>
    </message>
    <message>
        <source>Job %1 (%2) of %3 was put back in the queue, and left it without running again.</source>
        <translation>%3 的作业 %1（%2）被放回队列，之后未再运行便离开了队列。</translation>
    </message>
    <message>
        <source>These jobs are skipped, because no person has put them on hold: %1</source>
        <translation>以下作业并非由人搁置，因此跳过：%1</translation>
    </message>
    <message>
        <source>To clear an error, use “errors clear”, or Clear Job Errors in the console.</source>
        <translation>要清除错误，请使用“errors clear”，或控制台中的“清除作业错误”。</translation>
    </message>
    <message>
        <source>Resources that job %1 could use are held by reservation %2.</source>
        <translation>作业 %1 可以使用的资源被预留 %2 占用。</translation>
    </message>
    <message>
        <source>the quota “%1” on %2</source>
        <translation>%2 上的配额“%1”</translation>
    </message>
    <message>
        <source>An administrator suspended it, and its node is in maintenance. “%1” lets it continue, or else “%2”.</source>
        <translation>管理员将其挂起，且其节点处于维护状态。“%1”可使其继续运行，否则请使用“%2”。</translation>
    </message>
    <message>
        <source>Quotas and access lists were not checked for other users&apos; jobs, because only a job&apos;s owner and Grid Engine&apos;s operators may run “qalter -w” on it.</source>
        <translation>未检查其他用户作业的配额和访问列表，因为只有作业的所有者和 Grid Engine 的操作员才能对作业运行“qalter -w”。</translation>
    </message>
    <message>
        <source>Not checked: the resource quotas. %1</source>
        <translation>未检查：资源配额。%1</translation>
    </message>
    <message>
        <source>the quota “%1” on %2 together</source>
        <translation>配额“%1”（%2合计）</translation>
    </message>
    <message>
        <source>The controller did not take the new settings, so the old file is back in place. A partition may still run with a new value. Check that with “scontrol show partition”.</source>
        <translation>控制器未接受新设置，因此已恢复旧文件。某个分区可能仍在使用新值。请用“scontrol show partition”检查。</translation>
    </message>
    <message>
        <source>Not checked: whether these nodes have more CPUs and memory than slurm.conf says: %1.</source>
        <translation>未检查：这些节点的 CPU 和内存是否多于 slurm.conf 中的配置：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Not checked: whether %Ln of the job(s) that rank above job %1 can start at all.</source>
        <translation>
            <numerusform>未检查：排在作业 %1 之前的 %Ln 个作业是否能够启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>That quota counts hosts or queues separately. Of the slots that are free now, it leaves the job %1.</source>
        <translation>该配额对各主机或队列分别计数。在当前空闲的槽位中，它留给该作业 %1 个。</translation>
    </message>
    <message>
        <source>Names of users, accounts and jobs, and paths, are replaced. Names of nodes, queues, reservations, quotas and QOS are kept, and so are reasons that people wrote. The file is JSON packed with gzip, so you can read it before you send it.</source>
        <translation>用户、账户和作业的名称以及路径已被替换。节点、队列、预留、配额和 QOS 的名称以及人工填写的原因会保留。文件是用 gzip 压缩的 JSON，因此可以在发送前阅读。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more job(s) rank higher, and may also start first.</source>
        <translation>
            <numerusform>另有 %Ln 个作业排名更高，也可能先启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 的“%2”</translation>
    </message>
    <message>
        <source>A higher priority would not move the job past those jobs.</source>
        <translation>提高优先级也不能让该作业排到这些作业之前。</translation>
    </message>
    <message>
        <source>Rule %1 is for %2.</source>
        <translation>规则 %1 适用于 %2。</translation>
    </message>
    <message>
        <source>moved to rule %1</source>
        <translation>已变为规则 %1</translation>
    </message>
    <message>
        <source>a rule for %1</source>
        <translation>适用于 %1 的规则</translation>
    </message>
    <message>
        <source>the cluster&apos;s limit for each array</source>
        <translation>集群对每个作业数组的限制</translation>
    </message>
    <message>
        <source>the quota “%1” in all queues together</source>
        <translation>配额“%1”（所有队列合计）</translation>
    </message>
    <message>
        <source>rules that Torque does not show</source>
        <translation>Torque 不显示的规则</translation>
    </message>
    <message>
        <source>the settings of the partition&apos;s own scheduler</source>
        <translation>该分区自己的调度器的设置</translation>
    </message>
    <message>
        <source>Job %1 of %2 asks for %3.</source>
        <translation>%2 的作业 %1 请求 %3。</translation>
    </message>
    <message>
        <source>Job %1 is behind %2: %3.</source>
        <translation>作业 %1 排在 %2 之后：%3。</translation>
    </message>
    <message>
        <source>%1 at once for user %2</source>
        <translation>用户 %2 同时使用 %1</translation>
    </message>
    <message>
        <source>The scheduler orders the waiting jobs by %1, so ClusterDeck cannot tell which job is next.</source>
        <translation>调度器按 %1 对等待的作业排序，因此 ClusterDeck 无法判断下一个是哪个作业。</translation>
    </message>
    <message>
        <source>Within a queue, the scheduler takes the oldest job first. It ignores a job&apos;s priority, because sched_config does not sort by it.</source>
        <translation>在同一队列中，调度器先处理最早提交的作业。由于 sched_config 未按优先级排序，作业的优先级会被忽略。</translation>
    </message>
    <message>
        <source>ClusterDeck cannot tell which waiting job is next, because it could not read sched_config. That needs root or sudo on the scheduler&apos;s host.</source>
        <translation>ClusterDeck 无法读取 sched_config，因此无法判断下一个是哪个等待的作业。读取该文件需要调度器主机上的 root 或 sudo 权限。</translation>
    </message>
    <message>
        <source>Jobs of queue %1 go first: that queue has Priority=%2, and queue %3 has %4.</source>
        <translation>队列 %1 的作业优先：该队列设有 Priority=%2，而队列 %3 为 %4。</translation>
    </message>
    <message>
        <source>There is room for the job now, but the scheduler lets no job start ahead of its turn. Its settings for strict order, backfill and starving jobs decide that.</source>
        <translation>现在有资源可运行该作业，但调度器不允许作业越过其他作业。这取决于其关于严格顺序、回填和久等作业的设置。</translation>
    </message>
    <message>
        <source>The scheduler takes one queue after the other, so a job&apos;s priority counts only within its queue.</source>
        <translation>调度器逐个处理队列，因此作业的优先级只在其所在队列内起作用。</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>jobs %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>After this change, %1 cannot start even on an idle cluster.</source>
        <translation>此更改之后，即使集群空闲，%1 也无法启动。</translation>
    </message>
    <message>
        <source>This makes room for %1.</source>
        <translation>这将为%1 腾出空间。</translation>
    </message>
    <message>
        <source>The count covers only this host. Jobs that are not bound to it may run on other hosts too.</source>
        <translation>此计数仅涵盖该主机。未绑定到该主机的作业也可以在其他主机上运行。</translation>
    </message>
    <message>
        <source>%1 holds back %2. A value of %3 is just enough for all of them.</source>
        <translation>%1 阻碍了 %2。取值 %3 刚好够它们全部运行。</translation>
    </message>
    <message>
        <source>No factor raises the priority of job %1.</source>
        <translation>没有任何因素提高作业 %1 的优先级。</translation>
    </message>
    <message>
        <source>Job %1 cannot start, because %2 allows no running jobs.</source>
        <translation>作业 %1 无法启动，因为 %2 不允许任何作业运行。</translation>
    </message>
    <message>
        <source>Waiting will not help. An administrator can raise the limit.</source>
        <translation>等待无济于事。管理员可以提高该限制。</translation>
    </message>
    <message>
        <source>Not counted: %1 that cannot start now for another reason, such as a hold, a dependency or an array&apos;s own limit.</source>
        <translation>未计入：因其他原因（如搁置、依赖关系或作业数组自身的限制）目前无法启动的 %1。</translation>
    </message>
    <message>
        <source>A queue with a higher Priority goes first.</source>
        <translation>Priority 较高的队列优先。</translation>
    </message>
    <message>
        <source>%1 of the server</source>
        <translation>服务器的 %1</translation>
    </message>
    <message>
        <source>No job starts while %1 is %2.</source>
        <translation>当 %1 为 %2 时，不会启动任何作业。</translation>
    </message>
    <message>
        <source>complex_values has slots=%1</source>
        <translation>complex_values 中 slots=%1</translation>
    </message>
    <message>
        <source>The job takes whole nodes, so all their CPUs count.</source>
        <translation>该作业独占整个节点，因此这些节点的全部 CPU 都计入。</translation>
    </message>
    <message>
        <source>%1 holds %2 with %3, until %4 at the latest.</source>
        <translation>%1 通过%3 占用 %2，最迟到 %4。</translation>
    </message>
    <message>
        <source>Waiting will not help. Please ask an administrator.</source>
        <translation>等待无济于事。请联系管理员。</translation>
    </message>
    <message>
        <source>That reason is from the scheduler&apos;s last pass. If it stays after the next pass, an administrator should look into it.</source>
        <translation>该原因来自调度器的上一轮调度。如果下一轮之后仍然存在，管理员应予以检查。</translation>
    </message>
    <message>
        <source>Set %1 on %2, or more if other jobs would take that room</source>
        <translation>在 %2 上设置 %1；如果其他作业会占用该余量，则设得更高</translation>
    </message>
    <message>
        <source>may be held back by %1</source>
        <translation>可能受阻于 %1</translation>
    </message>
    <message>
        <source>at least %1 of %2 tasks fit into %3</source>
        <translation>%2 个任务中至少 %1 个符合 %3</translation>
    </message>
    <message>
        <source>between %L1 and %2</source>
        <translation>%L1 到 %2</translation>
    </message>
    <message>
        <source>job %1, which reserves room under %2</source>
        <translation>作业 %1（它在 %2 下预留了余量）</translation>
    </message>
    <message>
        <source>Other waiting jobs would take the room that %1 makes, so job %2 needs at least %3.</source>
        <translation>其他等待中的作业会占用 %1 腾出的余量，因此作业 %2 至少需要 %3。</translation>
    </message>
    <message>
        <source>The forecast does not count job %1, so this change may not be enough for it.</source>
        <translation>预测未计入作业 %1，因此此更改对它可能还不够。</translation>
    </message>
    <message>
        <source>%1 holds %2 with %3, and has asked for no time limit.</source>
        <translation>%1 通过%3 占用 %2，且未申请时间限制。</translation>
    </message>
    <message>
        <source>This change is not enough for job %1. Afterwards: %2.</source>
        <translation>此更改对作业 %1 还不够。更改后：%2。</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>%1 (in part)</source>
        <translation>%1（部分）</translation>
    </message>
    <message>
        <source>What this does to %1 depends on which jobs find nodes, or on what the scheduler reserves.</source>
        <translation>对%1 的影响取决于哪些作业能找到节点，或调度器预留了什么。</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 needs %2, and that would free %Ln waiting job(s).</source>
        <translation>
            <numerusform>作业 %1 需要 %2，而这将放行 %Ln 个等待中的作业。</numerusform>
        </translation>
    </message>
    <message>
        <source>ClusterDeck does not edit a formula. You can do that with “qconf -mrqs %1”.</source>
        <translation>ClusterDeck 不编辑公式。可以使用“qconf -mrqs %1”进行编辑。</translation>
    </message>
    <message>
        <source>%1 holds back job %2. With a value of %3, this limit has room for that job.</source>
        <translation>%1 阻止了作业 %2。值为 %3 时，此限制可容纳该作业。</translation>
    </message>
    <message>
        <source>Job %1 ranks higher and waits for nodes. If Slurm keeps the free nodes for it, job %2 must wait too.</source>
        <translation>作业 %1 排位更高且在等待节点。如果 Slurm 为其保留空闲节点，作业 %2 也必须等待。</translation>
    </message>
    <message>
        <source>Job %1 would still wait for free nodes or licences.</source>
        <translation>作业 %1 仍需等待空闲节点或许可证。</translation>
    </message>
    <message>
        <source>Job %1 must wait for earlier tasks in any case, because of its array&apos;s own limit.</source>
        <translation>由于其数组自身的限制，作业 %1 无论如何都必须等待之前的任务。</translation>
    </message>
    <message>
        <source>%1 would start other jobs.</source>
        <translation>%1 会启动其他作业。</translation>
    </message>
    <message>
        <source>Nothing was changed. To raise the limit all the same, set %1 on %2.</source>
        <translation>未做任何更改。如仍要提高限制，请在 %2 上设置 %1。</translation>
    </message>
    <message>
        <source>Not checked: whether nodes and licences are free for %1. A job that finds none leaves its place to a job behind it.</source>
        <translation>未检查：是否有空闲节点和许可证供 %1使用。得不到的作业会把位置让给排在其后的作业。</translation>
    </message>
</context>
<context>
    <name>deck::gui::ActionsPane</name>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
</context>
<context>
    <name>deck::gui::AddClusterWizard</name>
    <message>
        <source>Add Cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Edit Cluster</source>
        <translation>编辑集群</translation>
    </message>
</context>
<context>
    <name>deck::gui::AlertDialog</name>
    <message>
        <source>New Alert for %1</source>
        <translation>为 %1 新建告警</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Webhook (JSON)</source>
        <translation>Webhook（JSON）</translation>
    </message>
    <message>
        <source>&amp;Mail Settings…</source>
        <translation>邮件设置(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>deck::gui::AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>&amp;New Alert…</source>
        <translation>新建告警(&amp;N)…</translation>
    </message>
    <message>
        <source>Send a &amp;Test</source>
        <translation>发送测试消息(&amp;T)</translation>
    </message>
    <message>
        <source>Sent a test to %1.</source>
        <translation>已向 %1 发送测试消息。</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Remove Alert</source>
        <translation>移除告警</translation>
    </message>
    <message>
        <source>Send no more alerts to %1?</source>
        <translation>不再向 %1 发送告警？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Removed alert %1.</source>
        <translation>已移除告警 %1。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>To</source>
        <translation>投递到</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>发送内容</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Faults and warnings</source>
        <translation>故障和警告</translation>
    </message>
    <message>
        <source>Last message</source>
        <translation>最近消息</translation>
    </message>
    <message>
        <source>No alert is set up. With New Alert, ClusterDeck tells you of faults by mail or by webhook.</source>
        <translation>未设置告警。使用“新建告警”后，ClusterDeck 会通过邮件或 Webhook 向您通知故障。</translation>
    </message>
    <message>
        <source>No timer is installed, so alerts are sent only while “clusterdeck-cli collect” runs.</source>
        <translation>未安装定时器，因此仅在“clusterdeck-cli collect”运行期间发送告警。</translation>
    </message>
    <message>
        <source>Install the Timer</source>
        <translation>安装定时器</translation>
    </message>
    <message>
        <source>The timer now checks every cluster every 5 minutes.</source>
        <translation>定时器现在每 5 分钟检查一次所有集群。</translation>
    </message>
    <message>
        <source>Select an alert first.</source>
        <translation>请先选择告警。</translation>
    </message>
    <message>
        <source>Select an alert to see its messages.</source>
        <translation>选择告警以查看其消息。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已投递</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>deck::gui::Banner</name>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
</context>
<context>
    <name>deck::gui::BisectWizard</name>
    <message>
        <source>Find a Bad Node – %1</source>
        <translation>查找故障节点 – %1</translation>
    </message>
    <message>
        <source>&amp;Start on %1</source>
        <translation>在 %1 上开始(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A search is running. Stop the search, restore its nodes, and quit?</source>
        <translation>排查正在进行。要停止排查、恢复其节点并退出吗？</translation>
    </message>
</context>
<context>
    <name>deck::gui::ChangeWizard</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>&amp;Apply to %1</source>
        <translation>应用到 %1(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>The change was made, but its effect could not be read. %1</source>
        <translation>更改已执行，但无法读取其效果。%1</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完成(&amp;F)</translation>
    </message>
</context>
<context>
    <name>deck::gui::ChartsPage</name>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>deck::gui::ChartsSection</name>
    <message>
        <source>Last 10 minutes</source>
        <translation>最近 10 分钟</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近 1 天</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近 1 周</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>最近 1 年</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>定时任务</translation>
    </message>
</context>
<context>
    <name>deck::gui::ClusterCard</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>All Findings</source>
        <translation>所有诊断结果</translation>
    </message>
    <message>
        <source>Nodes in service</source>
        <translation>服务中的节点</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>已用核数</translation>
    </message>
    <message>
        <source>GPUs in use</source>
        <translation>已用 GPU</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>等待中的作业</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Coming maintenance</source>
        <translation>即将进行的维护</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 以来</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有任何变化。</translation>
    </message>
    <message>
        <source>Diagnosed %1.</source>
        <translation>诊断于 %1。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Diagnosing…</source>
        <translation>正在诊断…</translation>
    </message>
    <message>
        <source>Not diagnosed yet.</source>
        <translation>尚未诊断。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%L1 out of service</source>
        <translation>%L1 个停止服务</translation>
    </message>
    <message>
        <source>%L1 running</source>
        <translation>%L1 个运行中</translation>
    </message>
    <message>
        <source>None is booked.</source>
        <translation>暂无安排。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>All Findings shows %1 more.</source>
        <translation>“所有诊断结果”中还有 %1 项。</translation>
    </message>
    <message>
        <source>The diagnosis failed. %1</source>
        <translation>诊断失败。%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::ClustersPage</name>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Selected clusters</source>
        <translation>所选集群</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>停止服务</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>已用核数</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>上次读取</translation>
    </message>
    <message>
        <source>Select one cluster.</source>
        <translation>请选择一个集群。</translation>
    </message>
    <message>
        <source>Select clusters that are not connected.</source>
        <translation>请选择未连接的集群。</translation>
    </message>
    <message>
        <source>Select connected clusters other than the one that is shown.</source>
        <translation>请选择除当前显示的集群之外的已连接集群。</translation>
    </message>
    <message>
        <source>Connected clusters are all polled, and a new fault on any of them is announced.</source>
        <translation>所有已连接的集群都会被轮询，任何一个出现新故障都会发出通知。</translation>
    </message>
    <message>
        <source>Through sudo</source>
        <translation>通过 sudo</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Head node</source>
        <translation>头节点</translation>
    </message>
    <message>
        <source>Jump hosts</source>
        <translation>跳板机</translation>
    </message>
    <message>
        <source>Fails over to</source>
        <translation>故障转移到</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Set-up line</source>
        <translation>初始化命令</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>None: it is read-only</source>
        <translation>不允许：只读</translation>
    </message>
    <message>
        <source>Not shown here. See Edit Cluster.</source>
        <translation>此处不显示。请见“编辑集群”。</translation>
    </message>
</context>
<context>
    <name>deck::gui::CommandPalette</name>
    <message>
        <source>Search %1 for “%2”</source>
        <translation>在%1中搜索“%2”</translation>
    </message>
    <message>
        <source>offline,drain,disable</source>
        <comment>synonyms</comment>
        <translation>offline,drain,disable,下线,排空,禁用</translation>
    </message>
    <message>
        <source>online,resume,undrain,enable</source>
        <comment>synonyms</comment>
        <translation>online,resume,undrain,enable,上线,恢复,启用</translation>
    </message>
    <message>
        <source>queue,partition,template</source>
        <comment>synonyms</comment>
        <translation>queue,partition,template,队列,分区,作业模板,模板,作业类</translation>
    </message>
    <message>
        <source>limits,qos,quota</source>
        <comment>synonyms</comment>
        <translation>limits,qos,quota,限制,配额</translation>
    </message>
    <message>
        <source>cancel,kill,scancel,qdel</source>
        <comment>synonyms</comment>
        <translation>cancel,kill,scancel,qdel,取消</translation>
    </message>
    <message>
        <source>maintenance,reservation</source>
        <comment>synonyms</comment>
        <translation>maintenance,reservation,维护,预留</translation>
    </message>
</context>
<context>
    <name>deck::gui::ConnectionPage</name>
    <message>
        <source>Show the set-up line</source>
        <translation>显示初始化命令</translation>
    </message>
</context>
<context>
    <name>deck::gui::ConnectionTestPage</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>The connection works. Finish to add the cluster.</source>
        <translation>连接正常。单击“完成”即可添加集群。</translation>
    </message>
    <message>
        <source>The connection works. Finish to save the settings. The cluster keeps its history.</source>
        <translation>连接正常。点击“完成”保存设置。集群的历史记录将保留。</translation>
    </message>
</context>
<context>
    <name>deck::gui::DeferralPage</name>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The log shows no deferral.</source>
        <translation>日志中没有推迟记录。</translation>
    </message>
</context>
<context>
    <name>deck::gui::DeferralWizard</name>
    <message>
        <source>Deferred Jobs</source>
        <translation>被推迟的作业</translation>
    </message>
    <message>
        <source>Stray Processes</source>
        <translation>残留进程</translation>
    </message>
    <message>
        <source>Released. Watching what the jobs do…</source>
        <translation>已释放。正在观察作业的情况…</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::DiagnosticsSection</name>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>&amp;Diagnose Now</source>
        <translation>立即诊断(&amp;D)</translation>
    </message>
    <message>
        <source>Selected finding</source>
        <translation>所选诊断结果</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>屏蔽(&amp;M)</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Nodes and jobs</source>
        <translation>节点和作业</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Diagnosing…</source>
        <translation>正在诊断…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>By severity</source>
        <translation>按严重程度</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Select a finding first.</source>
        <translation>请先选择诊断结果。</translation>
    </message>
    <message>
        <source>Select a finding about nodes or jobs.</source>
        <translation>请选择与节点或作业有关的诊断结果。</translation>
    </message>
    <message>
        <source>Un&amp;mute</source>
        <translation>取消屏蔽(&amp;M)</translation>
    </message>
    <message>
        <source>Diagnosis of %1</source>
        <translation>%1 的诊断</translation>
    </message>
    <message>
        <source>This cluster has not been diagnosed yet. Choose Diagnose Now: it changes nothing on the cluster.</source>
        <translation>此集群尚未诊断过。请选择“立即诊断”：它不会更改集群。</translation>
    </message>
    <message>
        <source>Findings that affect the most cores or jobs come first. Select a finding to see its evidence.</source>
        <translation>影响核或作业最多的诊断结果排在最前。选择一条诊断结果可查看其依据。</translation>
    </message>
</context>
<context>
    <name>deck::gui::ErrorWizard</name>
    <message>
        <source>Job Errors</source>
        <translation>作业错误</translation>
    </message>
    <message>
        <source>Cleared. Watching what the jobs do…</source>
        <translation>已清除。正在观察作业的情况…</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Some jobs failed again, so the cause is still there. Open this wizard again to see the cause.</source>
        <translation>部分作业再次失败，说明起因仍然存在。重新打开此向导即可查看起因。</translation>
    </message>
</context>
<context>
    <name>deck::gui::EvidenceTable</name>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>不含节点</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>deck::gui::ExplainWizard</name>
    <message>
        <source>Why Is It Not Scaling? – %1</source>
        <translation>为何不伸缩？– %1</translation>
    </message>
</context>
<context>
    <name>deck::gui::FactorsPage</name>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>No waiting job has a priority.</source>
        <translation>等待中的作业均没有优先级。</translation>
    </message>
    <message>
        <source>On the next page you can try other weights, or a nice value.</source>
        <translation>在下一页可以尝试其他权重或 nice 值。</translation>
    </message>
</context>
<context>
    <name>deck::gui::FaultsPage</name>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>仍存在</translation>
    </message>
    <message>
        <source>Nothing is in error.</source>
        <translation>没有处于错误状态的对象。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The scheduler says</source>
        <translation>调度器消息</translation>
    </message>
    <message>
        <source>Checked now</source>
        <translation>本次检查</translation>
    </message>
</context>
<context>
    <name>deck::gui::FieldsForm</name>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>deck::gui::GroupPage</name>
    <message>
        <source>No scaling group was found. For AWS, give the region in the settings.</source>
        <translation>未找到伸缩组。对于 AWS，请在设置中指定区域。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>deck::gui::HealthDialog</name>
    <message>
        <source>%1, checked at %2</source>
        <translation>%1，检查于 %2</translation>
    </message>
    <message>
        <source>%1: %2. This check looks for: %3.</source>
        <translation>%1：%2。此检查查找的问题：%3。</translation>
    </message>
    <message numerus="yes">
        <source>It has passed %Ln check(s).</source>
        <translation>
            <numerusform>它已通过 %Ln 项检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Node Health – %1</source>
        <translation>节点健康状况 – %1</translation>
    </message>
    <message>
        <source>The Site&apos;s Checks</source>
        <translation>本站点的检查</translation>
    </message>
    <message>
        <source>Checking. Similar nodes are compared at the end.</source>
        <translation>正在检查。最后会比较同类节点。</translation>
    </message>
    <message>
        <source>Choose %1 in the console first.</source>
        <translation>请先在控制台中选择 %1。</translation>
    </message>
    <message>
        <source>The check was cancelled. Nodes that were not checked keep their earlier results.</source>
        <translation>检查已取消。未检查的节点保留之前的结果。</translation>
    </message>
    <message>
        <source>These nodes have not been checked yet. A check changes nothing, is safe while jobs run, and needs nothing installed.</source>
        <translation>这些节点尚未检查。检查不做任何更改，不影响运行中的作业，也无需安装任何软件。</translation>
    </message>
</context>
<context>
    <name>deck::gui::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>The List tab shows the same nodes as text.</source>
        <translation>“列表”选项卡以文本形式显示同样的节点。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>There is no node to show.</source>
        <translation>没有可显示的节点。</translation>
    </message>
    <message>
        <source>%1: %L2%</source>
        <translation>%1：%L2%</translation>
    </message>
    <message>
        <source>Last health check: %1</source>
        <translation>上次健康检查：%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::HeatMapPane</name>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: 0 %2 100%</source>
        <translation>%1：0 %2 100%</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>有故障</translation>
    </message>
    <message>
        <source>Takes no jobs</source>
        <translation>不接收作业</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>健康检查</translation>
    </message>
    <message>
        <source>Health checks: %1 passed %2 warning %3 fault</source>
        <translation>健康检查：%1 通过 %2 警告 %3 故障</translation>
    </message>
</context>
<context>
    <name>deck::gui::JobsSection</name>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Raw Output</source>
        <translation>原始输出</translation>
    </message>
    <message>
        <source>Selected jobs</source>
        <translation>所选作业</translation>
    </message>
    <message>
        <source>&amp;Hold…</source>
        <translation>搁置(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Release…</source>
        <translation>释放(&amp;R)…</translation>
    </message>
    <message>
        <source>Change Pr&amp;iority…</source>
        <translation>更改优先级(&amp;I)…</translation>
    </message>
    <message>
        <source>Re&amp;queue…</source>
        <translation>重新排队(&amp;Q)…</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Jobs…</source>
        <translation>取消作业(&amp;N)…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Wizards</source>
        <translation>向导</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Show &amp;Array Tasks</source>
        <translation>显示数组任务(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Show Finished Jobs</source>
        <translation>显示已结束的作业(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy Job Ids</source>
        <translation>复制作业 ID(&amp;C)</translation>
    </message>
    <message>
        <source>Select jobs that are waiting.</source>
        <translation>请选择等待中的作业。</translation>
    </message>
    <message>
        <source>Select jobs first.</source>
        <translation>请先选择作业。</translation>
    </message>
    <message>
        <source>Select jobs that are running.</source>
        <translation>请选择运行中的作业。</translation>
    </message>
    <message>
        <source>Select jobs that have nodes.</source>
        <translation>请选择已分配节点的作业。</translation>
    </message>
    <message>
        <source>Select a job to see its details.</source>
        <translation>选择作业以查看其详情。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Edit Jobs…</source>
        <translation>编辑作业…</translation>
    </message>
    <message>
        <source>Delete by Force…</source>
        <translation>强制删除…</translation>
    </message>
    <message>
        <source>Select jobs that have not ended.</source>
        <translation>请选择尚未结束的作业。</translation>
    </message>
    <message>
        <source>Job %1 has left the queue. Properties shows how it ended.</source>
        <translation>作业 %1 已离开队列。可在“属性”中查看其结束情况。</translation>
    </message>
</context>
<context>
    <name>deck::gui::ListView</name>
    <message>
        <source>C&amp;olumns</source>
        <translation>列(&amp;O)</translation>
    </message>
</context>
<context>
    <name>deck::gui::LogSourcePage</name>
    <message>
        <source>Paste lines such as:</source>
        <translation>请粘贴如下形式的日志行：</translation>
    </message>
    <message>
        <source>As on this computer</source>
        <translation>与本机相同</translation>
    </message>
    <message>
        <source>Open a Log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>正在读取日志：%1%</translation>
    </message>
    <message>
        <source>Fetching %1…</source>
        <translation>正在获取 %1…</translation>
    </message>
    <message>
        <source>The head node has no file %1.</source>
        <translation>头节点上没有文件 %1。</translation>
    </message>
    <message>
        <source>As on the head node</source>
        <translation>与头节点相同</translation>
    </message>
    <message>
        <source>Only the end of the log is shown. The whole log is read, unless you edit the text here.</source>
        <translation>仅显示日志的末尾部分。只要不在此编辑文本，就会读取整个日志。</translation>
    </message>
</context>
<context>
    <name>deck::gui::MailDialog</name>
    <message>
        <source>Save and Send a &amp;Test</source>
        <translation>保存并发送测试邮件(&amp;T)</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The server has accepted a test mail to %1.</source>
        <translation>服务器已接受发往 %1 的测试邮件。</translation>
    </message>
</context>
<context>
    <name>deck::gui::MainWindow</name>
    <message>
        <source>About ClusterDeck</source>
        <translation>关于 ClusterDeck</translation>
    </message>
    <message>
        <source>ClusterDeck %1
A desktop console for HPC clusters.

Free software under the GNU GPL, version 3.</source>
        <translation>ClusterDeck %1
HPC 集群的桌面控制台。

自由软件，依据 GNU GPL 第 3 版发布。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Show the cluster %1</source>
        <translation>显示集群 %1</translation>
    </message>
    <message>
        <source>%1 – ClusterDeck</source>
        <translation>%1 – ClusterDeck</translation>
    </message>
    <message>
        <source>ClusterDeck</source>
        <translation>ClusterDeck</translation>
    </message>
    <message>
        <source>Remove Cluster</source>
        <translation>移除集群</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Stop and Quit</source>
        <translation>停止并退出(&amp;S)</translation>
    </message>
    <message>
        <source>Remove %1 from ClusterDeck? The cluster itself is not touched.</source>
        <translation>要从 ClusterDeck 中移除 %1 吗？集群本身不受影响。</translation>
    </message>
    <message>
        <source>&amp;Close Snapshot</source>
        <translation>关闭快照(&amp;C)</translation>
    </message>
    <message>
        <source>A snapshot shows one moment, so it has no charts or reports.</source>
        <translation>快照只显示某一时刻，因此没有图表和报告。</translation>
    </message>
    <message>
        <source>A snapshot does not hold the operations log.</source>
        <translation>快照不含操作日志。</translation>
    </message>
    <message>
        <source>This is a snapshot already. Copy its file instead.</source>
        <translation>这已经是快照。请改为复制其文件。</translation>
    </message>
    <message>
        <source>A snapshot does not hold the accounts, or what jobs have used.</source>
        <translation>快照不包含账户，也不包含作业的用量。</translation>
    </message>
    <message>
        <source>%1 (select nodes first)</source>
        <translation>%1（请先选择节点）</translation>
    </message>
</context>
<context>
    <name>deck::gui::MaintenanceWizard</name>
    <message>
        <source>Plan Maintenance</source>
        <translation>规划维护</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>deck::gui::MethodPage</name>
    <message>
        <source>For jobs that fail or run very slowly on a bad node.</source>
        <translation>适用于作业在故障节点上失败或运行极慢的情况。</translation>
    </message>
</context>
<context>
    <name>deck::gui::Navigator</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
</context>
<context>
    <name>deck::gui::NodeMap</name>
    <message>
        <source>Suspect</source>
        <translation>可疑节点</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未参与</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已排除嫌疑</translation>
    </message>
    <message>
        <source>Culprit</source>
        <translation>问题节点</translation>
    </message>
</context>
<context>
    <name>deck::gui::NodesSection</name>
    <message>
        <source>Heat Map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Raw Output</source>
        <translation>原始输出</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>所选节点</translation>
    </message>
    <message>
        <source>Run a Co&amp;mmand…</source>
        <translation>运行命令(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Retire…</source>
        <translation>回收(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Edit Note…</source>
        <translation>编辑备注(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Add to Group…</source>
        <translation>添加到分组(&amp;A)…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Wizards</source>
        <translation>向导</translation>
    </message>
    <message>
        <source>&amp;Copy Host List</source>
        <translation>复制主机列表(&amp;C)</translation>
    </message>
    <message>
        <source>The cluster was not observed at that time.</source>
        <translation>该时刻没有集群的观测数据。</translation>
    </message>
    <message>
        <source>Select nodes first.</source>
        <translation>请先选择节点。</translation>
    </message>
    <message>
        <source>Select nodes that are online.</source>
        <translation>请选择在线的节点。</translation>
    </message>
    <message>
        <source>Select nodes that are offline or down.</source>
        <translation>请选择离线或宕机的节点。</translation>
    </message>
    <message>
        <source>Select idle nodes of a scaling group.</source>
        <translation>请选择伸缩组中的空闲节点。</translation>
    </message>
    <message>
        <source>Select one node.</source>
        <translation>请选择一个节点。</translation>
    </message>
    <message>
        <source>Select a node to see its details.</source>
        <translation>选择节点以查看其详情。</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>已用核数</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>主机列表</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note on %1, kept on this computer:</source>
        <translation>%1 的备注（保存在本机）：</translation>
    </message>
    <message>
        <source>Add to Group</source>
        <translation>添加到分组</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Restart the Daemon…</source>
        <translation>重启守护进程…</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The list shows a past time. Choose Back to Now first.</source>
        <translation>列表显示的是过去的状态。请先选择“回到现在”。</translation>
    </message>
    <message>
        <source>This information is not available for a past time.</source>
        <translation>过去的时间点没有此信息。</translation>
    </message>
    <message>
        <source>A snapshot does not hold a node&apos;s history or notes.</source>
        <translation>快照不含节点的历史和备注。</translation>
    </message>
    <message>
        <source>There is no note. Choose Edit Note to write a note, which is kept on this computer.</source>
        <translation>没有备注。可用“编辑备注”在本机上保存备注。</translation>
    </message>
    <message>
        <source>New or existing group for %1:</source>
        <translation>%1 的分组（新建或已有）：</translation>
    </message>
</context>
<context>
    <name>deck::gui::Notices</name>
    <message>
        <source>New on %1</source>
        <translation>%1 上的新故障</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Look into It</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>The lists show the last data that was read.</source>
        <translation>列表显示的是最后一次读取的数据。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>继续…</translation>
    </message>
    <message>
        <source>“%1”, started %2, was interrupted. It may have left nodes offline.</source>
        <translation>于 %2 开始的“%1”已中断，可能有节点仍处于离线状态。</translation>
    </message>
    <message>
        <source>“%1” was meant to last until %2.</source>
        <translation>“%1”原定持续到 %2。</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>This is %1, not a live cluster.</source>
        <translation>这是 %1，不是实时集群。</translation>
    </message>
    <message>
        <source>Its nodes and jobs could not be read: %1</source>
        <translation>无法读取其节点和作业：%1</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Paths and the names of users, accounts and jobs have been replaced.</source>
        <translation>用户、账户和作业的名称以及路径已被替换。</translation>
    </message>
</context>
<context>
    <name>deck::gui::OperationsSection</name>
    <message>
        <source>Selected operation</source>
        <translation>所选操作</translation>
    </message>
    <message>
        <source>Open as a Re&amp;port…</source>
        <translation>作为报告打开(&amp;P)…</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>整个日志</translation>
    </message>
    <message>
        <source>&amp;Audit Trail…</source>
        <translation>审计记录(&amp;A)…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>By</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改对象</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>ClusterDeck has not changed this cluster. Every change will be listed here.</source>
        <translation>ClusterDeck 尚未更改过此集群。每项更改都将列在这里。</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>所有操作</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>按状态</translation>
    </message>
    <message>
        <source>Select an operation first.</source>
        <translation>请先选择操作。</translation>
    </message>
    <message>
        <source>Select an operation to see its commands and their output.</source>
        <translation>选择操作以查看其命令及输出。</translation>
    </message>
    <message>
        <source>This operation has left nothing to undo.</source>
        <translation>此操作没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Only an interrupted operation needs restoring.</source>
        <translation>只有中断的操作才需要恢复。</translation>
    </message>
    <message>
        <source>This operation changed nothing.</source>
        <translation>此操作未做任何更改。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Temporary until</source>
        <translation>临时更改到期时间</translation>
    </message>
    <message>
        <source>Undone by</source>
        <translation>撤销它的操作</translation>
    </message>
    <message>
        <source>Only a search or a rolling reboot that stopped early can be resumed.</source>
        <translation>只能继续提前停止的排查或滚动重启。</translation>
    </message>
</context>
<context>
    <name>deck::gui::OverviewPage</name>
    <message>
        <source>All clusters</source>
        <translation>所有集群</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>&amp;What Are You Seeing?</source>
        <translation>您遇到了什么情况？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Mark Changes as Seen</source>
        <translation>将变化标为已读(&amp;M)</translation>
    </message>
</context>
<context>
    <name>deck::gui::PairsRunPage</name>
    <message>
        <source>Testing %1 in pairs…</source>
        <translation>正在成对测试 %1…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
</context>
<context>
    <name>deck::gui::PeriodChooser</name>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近 1 天</translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation>昨天以来</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>These days</source>
        <translation>所选日期</translation>
    </message>
</context>
<context>
    <name>deck::gui::PlanDialog</name>
    <message>
        <source>&amp;Apply to %1</source>
        <translation>应用到 %1(&amp;A)</translation>
    </message>
    <message>
        <source>Reading the present state…</source>
        <translation>正在读取当前状态…</translation>
    </message>
    <message>
        <source>No plan could be made. Nothing was changed.</source>
        <translation>无法生成变更计划。未做任何更改。</translation>
    </message>
    <message>
        <source>Nothing on the cluster needs to change.</source>
        <translation>集群上没有需要更改的内容。</translation>
    </message>
    <message>
        <source>&amp;Plan Again</source>
        <translation>重新生成计划(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Command</source>
        <translation>显示完整命令(&amp;W)</translation>
    </message>
    <message>
        <source>Reason for taking %1 out of service:</source>
        <translation>使 %1 停止服务的原因：</translation>
    </message>
</context>
<context>
    <name>deck::gui::PriorityWizard</name>
    <message>
        <source>Priorities</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>The job is no longer waiting.</source>
        <translation>该作业已不再等待。</translation>
    </message>
    <message>
        <source>The job is now number %1 of %2 in the queue.</source>
        <translation>该作业目前在队列中排第 %1 位，共 %2 个。</translation>
    </message>
</context>
<context>
    <name>deck::gui::ProbePage</name>
    <message>
        <source>Each step submits your command as a job.</source>
        <translation>每一步将您的命令作为作业提交。</translation>
    </message>
    <message>
        <source>Each step submits your command as a job, and cancels it once it is slow.</source>
        <translation>每一步将您的命令作为作业提交，一旦判定为缓慢就将其取消。</translation>
    </message>
    <message>
        <source>$CLUSTERDECK_INCLUDED and $CLUSTERDECK_EXCLUDED list the suspects of the step.</source>
        <translation>$CLUSTERDECK_INCLUDED 和 $CLUSTERDECK_EXCLUDED 列出该步的可疑节点。</translation>
    </message>
    <message>
        <source>The search waits at each step until you say whether the symptom shows.</source>
        <translation>排查会在每一步等待，直到您回答症状是否出现。</translation>
    </message>
    <message>
        <source>Your command, such as an MPI or NCCL benchmark, runs on all pairs of nodes at once. It finds several bad nodes in two rounds.</source>
        <translation>您的命令（如 MPI 或 NCCL 基准测试）会在所有节点对上同时运行。两轮即可找出多个故障节点。</translation>
    </message>
    <message>
        <source>Exit status 0 means healthy, 125 means undecided, and 126 or 127 aborts the search. Any other status means that the symptom is present.</source>
        <translation>退出状态 0 表示正常，125 表示无法判断，126 或 127 会中止排查。其他值均表示出现症状。</translation>
    </message>
    <message>
        <source>Each step submits a job of many one-core tasks, counts how many run at once, and cancels the job.</source>
        <translation>每一步提交一个由多个单核任务组成的作业，统计同时运行的任务数，然后取消该作业。</translation>
    </message>
</context>
<context>
    <name>deck::gui::QueuesPage</name>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Selected queues</source>
        <translation>所选队列</translation>
    </message>
    <message>
        <source>&amp;Open Queue…</source>
        <translation>开放队列(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Close Queue…</source>
        <translation>关闭队列(&amp;C)…</translation>
    </message>
    <message>
        <source>Pivot to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>主机列表</translation>
    </message>
    <message>
        <source>The cluster has no queues.</source>
        <translation>集群没有队列。</translation>
    </message>
    <message>
        <source>The queues have not been read yet.</source>
        <translation>尚未读取队列。</translation>
    </message>
    <message>
        <source>Select queues first.</source>
        <translation>请先选择队列。</translation>
    </message>
    <message>
        <source>Select a queue to see its details.</source>
        <translation>选择队列以查看其详情。</translation>
    </message>
    <message>
        <source>Scheduler&apos;s state</source>
        <translation>调度器中的状态</translation>
    </message>
</context>
<context>
    <name>deck::gui::RebootWizard</name>
    <message>
        <source>Reboot or Update Nodes – %1</source>
        <translation>重启或更新节点 – %1</translation>
    </message>
    <message>
        <source>&amp;Start on %1</source>
        <translation>在 %1 上开始(&amp;S)</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stopping. Any command that is already running on nodes will finish first.</source>
        <translation>正在停止。会先等待节点上正在运行的命令结束。</translation>
    </message>
    <message>
        <source>A rolling reboot is running. Stop it and quit? Nodes that are rebooting stay out of service until you resume the rolling reboot.</source>
        <translation>滚动重启正在进行。要停止并退出吗？正在重启的节点将保持停止服务状态，直到您继续滚动重启。</translation>
    </message>
    <message>
        <source>You can resume the rolling reboot from the Operations Log.</source>
        <translation>可从操作日志继续滚动重启。</translation>
    </message>
</context>
<context>
    <name>deck::gui::RemedyBar</name>
    <message>
        <source>Fix: %1…</source>
        <translation>修复：%1…</translation>
    </message>
    <message>
        <source>The finding has changed, and this remedy no longer suits it.</source>
        <translation>诊断结果已变化，此修复措施不再适用。</translation>
    </message>
    <message>
        <source>Look at the finding again.</source>
        <translation>请重新查看该诊断结果。</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReportPage</name>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>This report</source>
        <translation>此报告</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Sche&amp;dule…</source>
        <translation>定时生成(&amp;D)…</translation>
    </message>
    <message>
        <source>Send by &amp;Mail…</source>
        <translation>通过邮件发送(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReportView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>There is no report to save yet.</source>
        <translation>还没有可保存的报告。</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;Web page (*.html);;Spreadsheet (*.csv)</source>
        <translation>PDF (*.pdf);;网页 (*.html);;电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>The cluster is not connected.</source>
        <translation>集群未连接。</translation>
    </message>
    <message>
        <source>The preview shows only the first %1 rows. A saved report has all rows.</source>
        <translation>预览仅包含前 %1 行。保存的报告包含全部内容。</translation>
    </message>
    <message>
        <source>There is no report to send yet.</source>
        <translation>尚无可发送的报告。</translation>
    </message>
    <message>
        <source>Send by Mail</source>
        <translation>通过邮件发送</translation>
    </message>
    <message>
        <source>Send this report as a PDF to:</source>
        <translation>将此报告以 PDF 格式发送到：</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Sent %1 to %2</source>
        <translation>已将 %1 发送到 %2</translation>
    </message>
    <message>
        <source>Mail Settings…</source>
        <translation>邮件设置…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReservationsPane</name>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>维护</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>The cluster has no reservations.</source>
        <translation>集群没有预留。</translation>
    </message>
    <message>
        <source>The reservations have not been read.</source>
        <translation>尚未读取预留。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>For</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
</context>
<context>
    <name>deck::gui::ReviewPage</name>
    <message>
        <source>Copy the &amp;Lines</source>
        <translation>复制配置行(&amp;L)</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Write to slurm.conf…</source>
        <translation>写入 slurm.conf…</translation>
    </message>
    <message>
        <source>To make this change, you must edit a file.</source>
        <translation>要进行此更改，必须编辑文件。</translation>
    </message>
</context>
<context>
    <name>deck::gui::RunPage</name>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>About %n step(s) left</source>
        <translation>
            <numerusform>约剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>N&amp;o</source>
        <translation>否(&amp;O)</translation>
    </message>
    <message>
        <source>Cannot &amp;Tell</source>
        <translation>无法判断(&amp;T)</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>排除这些节点(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>重新运行(&amp;R)</translation>
    </message>
    <message>
        <source>You can resume this search from the Operations Log.</source>
        <translation>可从操作日志继续此次排查。</translation>
    </message>
</context>
<context>
    <name>deck::gui::SaveSnapshotDialog</name>
    <message>
        <source>Save Snapshot – %1</source>
        <translation>保存快照 – %1</translation>
    </message>
    <message>
        <source>The names of the practice cluster are invented, so they are always kept.</source>
        <translation>练习集群的名称是虚构的，因此始终保留。</translation>
    </message>
    <message>
        <source>Save Snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>Snapshots (*.json.gz)</source>
        <translation>快照 (*.json.gz)</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>正在读取集群…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>deck::gui::ScheduleDialog</name>
    <message>
        <source>Folder for the Reports</source>
        <translation>存放报告的目录</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>The schedule is saved.</source>
        <translation>定时任务已保存。</translation>
    </message>
    <message>
        <source>Checking that the schedule can run unattended…</source>
        <translation>正在检查定时任务能否无人值守运行…</translation>
    </message>
    <message>
        <source>The schedule will run only after you choose Install the Timer, under Schedules.</source>
        <translation>在“定时任务”中选择“安装定时器”后，该定时任务才会运行。</translation>
    </message>
</context>
<context>
    <name>deck::gui::SchedulesPage</name>
    <message>
        <source>Schedules</source>
        <translation>定时任务</translation>
    </message>
    <message>
        <source>&amp;New Schedule…</source>
        <translation>新建定时任务(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Deliver Now</source>
        <translation>立即投递(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Remove Schedule</source>
        <translation>移除定时任务</translation>
    </message>
    <message>
        <source>Remove schedule %1?</source>
        <translation>要移除定时任务 %1 吗？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>&amp;Install the Timer</source>
        <translation>安装定时器(&amp;I)</translation>
    </message>
    <message>
        <source>Remove the &amp;Timer</source>
        <translation>移除定时器(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mail Settings…</source>
        <translation>邮件设置(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Keep History For…</source>
        <translation>历史记录保留时长(&amp;K)…</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To</source>
        <translation>投递到</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>No timer is installed, so nothing is delivered, and nothing is recorded while the console is closed.</source>
        <translation>未安装定时器，因此不会投递报告，控制台关闭期间也不会记录任何数据。</translation>
    </message>
    <message>
        <source>Select a schedule first.</source>
        <translation>请先选择定时任务。</translation>
    </message>
    <message>
        <source>Select a schedule to see its runs.</source>
        <translation>选择定时任务以查看其运行记录。</translation>
    </message>
    <message>
        <source>%1, try %2: %3</source>
        <translation>%1，第 %2 次尝试：%3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下次运行</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Keep History</source>
        <translation>保留历史记录</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>No report is scheduled. Choose New Schedule to have a report delivered to a folder or by mail.</source>
        <translation>没有定时报告。可用“新建定时任务”将报告投递到目录或通过邮件发送。</translation>
    </message>
    <message>
        <source>The timer is already installed.</source>
        <translation>定时器已安装。</translation>
    </message>
    <message>
        <source>No timer is installed.</source>
        <translation>未安装定时器。</translation>
    </message>
    <message>
        <source>Every 5 minutes, %1 collects data and delivers the reports that are due, even while the console is closed.</source>
        <translation>%1 每 5 分钟采集一次数据，并投递到期的报告，控制台关闭时也照常进行。</translation>
    </message>
    <message>
        <source>Days to keep observations and jobs (now %1).
Older records are deleted. Enter 0 to keep them for ever:</source>
        <translation>观测数据和作业的保留天数，当前为 %1。
更早的数据将被删除。0 表示永久保留：</translation>
    </message>
</context>
<context>
    <name>deck::gui::Section</name>
    <message>
        <source>Filters</source>
        <translation>筛选器</translation>
    </message>
    <message>
        <source>Their Nodes</source>
        <translation>相关节点</translation>
    </message>
    <message>
        <source>Their Jobs</source>
        <translation>相关作业</translation>
    </message>
    <message>
        <source>Their Findings</source>
        <translation>相关诊断结果</translation>
    </message>
    <message>
        <source>Their Operations</source>
        <translation>相关操作</translation>
    </message>
    <message>
        <source>Nothing can be stored in a snapshot.</source>
        <translation>快照中无法存储任何内容。</translation>
    </message>
</context>
<context>
    <name>deck::gui::SettingsPage</name>
    <message>
        <source>Scheduler settings</source>
        <translation>调度器设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Wizards</source>
        <translation>向导</translation>
    </message>
    <message>
        <source>The cluster is not connected.</source>
        <translation>集群未连接。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The scheduler shows no settings.</source>
        <translation>调度器未显示任何设置。</translation>
    </message>
    <message>
        <source>The scheduler runs with these settings. The search finds both names and values.</source>
        <translation>调度器正以这些设置运行。搜索可同时匹配名称和值。</translation>
    </message>
</context>
<context>
    <name>deck::gui::SiteChecksPane</name>
    <message>
        <source>Remove a Check</source>
        <translation>移除检查</translation>
    </message>
    <message>
        <source>Remove the check “%1”, and its results?</source>
        <translation>移除检查“%1”及其结果？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>deck::gui::SizingPage</name>
    <message>
        <source>Give the budget for 30 days: in money if there is a price, and in node-hours otherwise.</source>
        <translation>请输入 30 天的预算：已设价格时为金额，否则为节点小时数。</translation>
    </message>
    <message>
        <source>How big should %1 be?</source>
        <translation>%1 应设为多大规模？</translation>
    </message>
    <message>
        <source>&amp;Use This</source>
        <translation>采用此方案(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) would not fit.</source>
        <translation>
            <numerusform>将有 %Ln 个作业容纳不下。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; 95% of jobs wait at most %2.</source>
        <translation>%1；95% 的作业最多等待 %2。</translation>
    </message>
</context>
<context>
    <name>deck::gui::SizingWizard</name>
    <message>
        <source>Scaling Groups</source>
        <translation>伸缩组</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::StatusBar</name>
    <message>
        <source>Data age: %1</source>
        <translation>数据距今：%1</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1，只读</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>已连接到 %1</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Cannot read %1. Next try in %2</source>
        <translation>无法读取 %1。%2 后重试</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>Cores: %L1 / %L2</source>
        <translation>核：%L1 / %L2</translation>
    </message>
    <message>
        <source>GPUs: %L1 / %L2</source>
        <translation>GPU：%L1 / %L2</translation>
    </message>
    <message>
        <source>Running: %L1</source>
        <translation>运行中：%L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>等待中：%L1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>内存：%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::StraysPage</name>
    <message>
        <source>No process is busy now.</source>
        <translation>当前没有繁忙的进程。</translation>
    </message>
    <message>
        <source>%1, load %L2, offline</source>
        <translation>%1，负载 %L2，离线</translation>
    </message>
    <message>
        <source>Drain %1, load %L2</source>
        <translation>排空 %1，负载 %L2</translation>
    </message>
    <message>
        <source>End %1 (%2)</source>
        <translation>终止 %1（%2）</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>No node has load without a job.</source>
        <translation>不存在有负载却无作业的节点。</translation>
    </message>
</context>
<context>
    <name>deck::gui::SuspectsPage</name>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>%1 will be searched.</source>
        <translation>将排查 %1。</translation>
    </message>
    <message>
        <source>Check &amp;Health First</source>
        <translation>先检查健康状况(&amp;H)</translation>
    </message>
    <message>
        <source>A health check is quicker than a search, changes nothing, and often finds the bad node.</source>
        <translation>健康检查比排查更快，不做任何更改，且往往能找出故障节点。</translation>
    </message>
    <message>
        <source>Nodes that are out of service are skipped: %1</source>
        <translation>已停止服务的节点将被跳过：%1</translation>
    </message>
</context>
<context>
    <name>deck::gui::SymptomsPage</name>
    <message>
        <source>What are you seeing?</source>
        <translation>您遇到了什么情况？</translation>
    </message>
    <message>
        <source>This cluster is simulated, so try anything. Job 4200 gets only one core, 1,000 tasks wait in the queue “cloud”, idle nodes of the group “elastic” do not stop, job 5102 has overtaken job 5101, and job 70412 is deferred.</source>
        <translation>此集群是模拟的，可以随意尝试。作业 4200 只分到一个核，队列“cloud”中有 1,000 个任务在等待，伸缩组“elastic”的空闲节点不停止，作业 5102 排到了作业 5101 前面，作业 70412 被推迟。</translation>
    </message>
</context>
<context>
    <name>deck::gui::TableSection</name>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Nothing matches the filter and the search.</source>
        <translation>没有与筛选器和搜索条件匹配的项。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Copy as CS&amp;V</source>
        <translation>复制为 CSV(&amp;V)</translation>
    </message>
    <message>
        <source>Save the Search as a &amp;Filter…</source>
        <translation>将搜索保存为筛选器(&amp;F)…</translation>
    </message>
    <message>
        <source>Remove This Filter or &amp;Group</source>
        <translation>移除此筛选器或分组(&amp;G)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove “%1” from the tree? The cluster is not touched.</source>
        <translation>要从树中移除“%1”吗？集群不受影响。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Type a search first.</source>
        <translation>请先输入搜索条件。</translation>
    </message>
    <message>
        <source>Save Filter</source>
        <translation>保存筛选器</translation>
    </message>
    <message>
        <source>Name for “%1”:</source>
        <translation>“%1”的名称：</translation>
    </message>
    <message>
        <source>The snapshot does not hold this list.</source>
        <translation>快照中没有此列表。</translation>
    </message>
    <message>
        <source>Select one of your own filters or groups in the tree.</source>
        <translation>请在树中选择您自己创建的筛选器或分组。</translation>
    </message>
</context>
<context>
    <name>deck::gui::ThresholdWizard</name>
    <message>
        <source>Queue Thresholds</source>
        <translation>队列阈值</translation>
    </message>
    <message>
        <source>Clear Job &amp;Errors…</source>
        <translation>清除作业错误(&amp;E)…</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Limits and Accounts</source>
        <translation>限制和账户</translation>
    </message>
    <message>
        <source>Edit slurm.conf</source>
        <translation>编辑 slurm.conf</translation>
    </message>
</context>
<context>
    <name>deck::gui::TimeBar</name>
    <message>
        <source>Not observed: %1</source>
        <translation>无观测数据：%1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>The nodes have not been read yet.</source>
        <translation>尚未读取节点。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Every node is as it was.</source>
        <translation>所有节点均无变化。</translation>
    </message>
    <message>
        <source>What Changed</source>
        <translation>变化内容</translation>
    </message>
</context>
<context>
    <name>deck::gui::TodoPage</name>
    <message>
        <source>To-do list</source>
        <translation>待办事项</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Selected task</source>
        <translation>所选任务</translation>
    </message>
    <message>
        <source>&amp;Go to It</source>
        <translation>前往处理(&amp;G)</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>剩余 %L1 项</translation>
    </message>
    <message>
        <source>Add your own cluster</source>
        <translation>添加您自己的集群</translation>
    </message>
    <message>
        <source>There is only the practice cluster</source>
        <translation>目前只有练习集群</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>连接到 %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Run a diagnosis each week</source>
        <translation>每周运行一次诊断</translation>
    </message>
    <message>
        <source>Last run: %1</source>
        <translation>上次运行：%1</translation>
    </message>
    <message>
        <source>Never run</source>
        <translation>从未运行</translation>
    </message>
    <message>
        <source>Restore or resume interrupted operations</source>
        <translation>恢复或继续中断的操作</translation>
    </message>
    <message>
        <source>Revert or keep temporary changes that are due</source>
        <translation>还原或保留已到期的临时更改</translation>
    </message>
    <message>
        <source>Select a task first.</source>
        <translation>请先选择任务。</translation>
    </message>
    <message>
        <source>Fix the faults that the diagnosis found</source>
        <translation>处理诊断发现的故障</translation>
    </message>
    <message>
        <source>Repair the unhealthy nodes</source>
        <translation>修复健康状况不佳的节点</translation>
    </message>
    <message>
        <source>This list updates automatically. Double-click a task to go where you can do it.</source>
        <translation>此列表会自动更新。双击任务可前往处理。</translation>
    </message>
</context>
<context>
    <name>deck::gui::TuningPage</name>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>&amp;Use %1</source>
        <translation>使用 %1(&amp;U)</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>及另外 %L1 项</translation>
    </message>
    <message>
        <source>Which limits should change?</source>
        <translation>要更改哪些限制？</translation>
    </message>
    <message>
        <source>Which settings should change?</source>
        <translation>要更改哪些设置？</translation>
    </message>
    <message>
        <source>The next page shows the lines that change. Empty a field to remove its key.</source>
        <translation>下一页会显示将更改的行。清空字段可移除对应的键。</translation>
    </message>
    <message>
        <source>&amp;Limits of:</source>
        <translation>限制对象(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation>配置行(&amp;L)：</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>添加限制</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>添加设置</translation>
    </message>
    <message>
        <source>The effect shows as you type. Clear a field to remove its limit, or to use the inherited limit.</source>
        <translation>输入时即会显示效果。清空字段可取消其限制，或改用继承的限制。</translation>
    </message>
</context>
<context>
    <name>deck::gui::UsageSection</name>
    <message>
        <source>By user</source>
        <translation>按用户</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>按账户</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>按作业</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在运行</translation>
    </message>
</context>
<context>
    <name>deck::gui::WeightsPage</name>
    <message>
        <source>The waiting jobs, by priority. There are no weights to try.</source>
        <translation>等待中的作业，按优先级排列。没有可尝试的权重。</translation>
    </message>
</context>
<context>
    <name>deck::gui::WhyDialog</name>
    <message>
        <source>The reply is on the clipboard.</source>
        <translation>回复已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Choose %1 in the console first.</source>
        <translation>请先在控制台中选择 %1。</translation>
    </message>
    <message>
        <source>Explain a Job – %1</source>
        <translation>分析作业 – %1</translation>
    </message>
    <message>
        <source>Enter a job id. The job may be waiting or running, or may have ended long ago.</source>
        <translation>请输入作业 ID。该作业可以正在等待、正在运行或早已结束。</translation>
    </message>
</context>
<context>
    <name>deck::gui::WindowPage</name>
    <message>
        <source>The notice is on the clipboard.</source>
        <translation>通知已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Reading the jobs…</source>
        <translation>正在读取作业…</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>New reservation</source>
        <translation>新建预留</translation>
    </message>
</context>
</TS>
