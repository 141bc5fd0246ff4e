<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>There is no tile called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Correct the name, or add the tile to &lt;tiles&gt;.</source>
        <translation>이름을 고치거나 &lt;tiles&gt;에 타일을 추가하세요.</translation>
    </message>
    <message>
        <source>The tiles have %1 variants in all, and the limit is %2.</source>
        <translation>타일 변형이 모두 %1개인데, 한도는 %2개입니다.</translation>
    </message>
    <message>
        <source>Use a subset of them.</source>
        <translation>일부만 골라 쓰세요.</translation>
    </message>
    <message>
        <source>A corner layout puts its tiles between the mask&apos;s points, and this mask is only one point across.</source>
        <translation>모서리 배치는 마스크의 점 사이에 타일을 놓는데, 이 마스크는 폭이 점 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Make it at least 2 x 2.</source>
        <translation>2 x 2 이상으로 만드세요.</translation>
    </message>
    <message>
        <source>There is no water tile at column %1, row %2.</source>
        <translation>%1열 %2행에 물 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Columns and rows count from 0 at the sheet&apos;s top left.</source>
        <translation>열과 행은 시트의 왼쪽 위에서 0부터 셉니다.</translation>
    </message>
    <message>
        <source>This %1 x %2 sheet has no tiles of %3 pixels from column %4, row %5.</source>
        <translation>이 %1 x %2 시트에는 %4열 %5행부터 시작하는 %3픽셀 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Check the tile size and the origin.</source>
        <translation>타일 크기와 시작 위치를 확인하세요.</translation>
    </message>
    <message>
        <source>%1: The sheet has no tile for mask %2, so the nearest one is drawn there.</source>
        <translation>%1: 시트에 마스크 %2의 타일이 없어 가장 비슷한 타일을 그립니다.</translation>
    </message>
    <message>
        <source>%1: The sheet has no tiles for masks %2, so the nearest ones are drawn there.</source>
        <translation>%1: 시트에 마스크 %2의 타일이 없어 가장 비슷한 타일들을 그립니다.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>경로를 확인하세요.</translation>
    </message>
    <message>
        <source>This is not a file.</source>
        <translation>파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Name a file instead.</source>
        <translation>파일을 지정하세요.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and the limit for its kind is %2 MB.</source>
        <translation>파일이 %1MB인데, 이 종류의 한도는 %2MB입니다.</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>의도한 파일이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>권한을 확인하세요.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels, and the limit is %3 in all.</source>
        <translation>그림이 %1 x %2픽셀인데, 한도는 모두 %3픽셀입니다.</translation>
    </message>
    <message>
        <source>Crop it or scale it down.</source>
        <translation>자르거나 줄이세요.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>그림을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Save it again as a PNG file.</source>
        <translation>PNG 파일로 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The JSON is malformed: %1.</source>
        <translation>JSON 형식이 잘못되었습니다: %1.</translation>
    </message>
    <message>
        <source>Correct it in a text editor, or write the file again.</source>
        <translation>텍스트 편집기로 고치거나 파일을 다시 저장하세요.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>This is not a %1 file.</source>
        <translation>%1 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Name one that Tilewave wrote.</source>
        <translation>Tilewave로 저장한 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>The file is from a newer version of Tilewave, and was left as it is.</source>
        <translation>더 새로운 Tilewave에서 만든 파일이므로 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Update Tilewave to open it.</source>
        <translation>열려면 Tilewave를 업데이트하세요.</translation>
    </message>
    <message>
        <source>a colour such as &quot;#7cc35a&quot;</source>
        <translation>&quot;#7cc35a&quot;와 같은 색</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>문자열</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 수</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 정수</translation>
    </message>
    <message>
        <source>a whole number in quotes, such as &quot;7&quot;</source>
        <translation>&quot;7&quot;처럼 따옴표로 감싼 정수</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is wrong.</source>
        <translation>&quot;%1&quot; 값이 잘못되었습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; 값이 없습니다.</translation>
    </message>
    <message>
        <source>It should be %1.</source>
        <translation>올바른 값: %1.</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>항목이 %1개인 목록</translation>
    </message>
    <message>
        <source>The name does not say which format to write.</source>
        <translation>이름만으로는 어떤 형식으로 쓸지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>항목이 %1개 이하인 목록</translation>
    </message>
    <message>
        <source>x, y, xy or none</source>
        <translation>x, y, xy, none 중 하나</translation>
    </message>
    <message>
        <source>A cell would be %1 pixels wide, and the limit is %2.</source>
        <translation>한 칸의 너비가 %1픽셀이 되는데, 한도는 %2픽셀입니다.</translation>
    </message>
    <message>
        <source>Use a smaller scale.</source>
        <translation>배율을 낮추세요.</translation>
    </message>
    <message>
        <source>The picture would be %1 pixels a side, and the limit is %2.</source>
        <translation>그림의 한 변이 %1픽셀이 되는데, 한도는 %2픽셀입니다.</translation>
    </message>
    <message>
        <source>Use a smaller scale or size, or export JSON.</source>
        <translation>배율이나 크기를 줄이거나 JSON으로 내보내세요.</translation>
    </message>
    <message>
        <source>The tile &quot;%1&quot; at %2 is not among the source&apos;s tiles.</source>
        <translation>%2의 &quot;%1&quot; 타일이 소스에 없습니다.</translation>
    </message>
    <message>
        <source>Name the source and the subset that the map was made from.</source>
        <translation>맵을 만들 때 쓴 소스와 부분 집합을 지정하세요.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check that its folder exists, may be written to and has room.</source>
        <translation>폴더가 있는지, 쓰기 권한과 여유 공간이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>No way was found to fit that in, so the map stays as it was. Try another tile or place, or remove pins near it.</source>
        <translation>끼워 넣을 방법을 찾지 못해 맵을 그대로 두었습니다. 다른 타일이나 위치를 시도하거나 근처의 핀을 빼세요.</translation>
    </message>
    <message>
        <source>The copied cells use &quot;%1&quot;, which these rules lack. Copy from a map with the same tiles.</source>
        <translation>복사한 칸에 이 규칙에 없는 &quot;%1&quot; 타일이 있습니다. 같은 타일을 쓰는 맵에서 복사하세요.</translation>
    </message>
    <message>
        <source>No new cells were found that join the map&apos;s edge, so the map stays as it was.</source>
        <translation>맵의 가장자리와 이어지는 새 칸을 찾지 못해 맵을 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>a row of known values, and &quot;%1&quot; is not one</source>
        <translation>알려진 값으로만 된 행(알 수 없는 값: &quot;%1&quot;)</translation>
    </message>
    <message>
        <source>a row of %1 cells</source>
        <translation>%1칸짜리 행</translation>
    </message>
    <message>
        <source>of the size that &quot;settings&quot; gives</source>
        <translation>&quot;settings&quot;에 적힌 것과 같은 크기</translation>
    </message>
    <message>
        <source>null, since these tiles are not terrains</source>
        <translation>null(이 타일들은 지형이 아님)</translation>
    </message>
    <message>
        <source>a pattern that is not listed before</source>
        <translation>앞에 나오지 않은 패턴</translation>
    </message>
    <message>
        <source>a list of 1 to %1</source>
        <translation>항목이 1개 이상 %1개 이하인 목록</translation>
    </message>
    <message>
        <source>%1: It no longer has all of the project&apos;s tiles (missing: %2).</source>
        <translation>%1: 프로젝트의 타일 중 일부가 없어졌습니다(%2개).</translation>
    </message>
    <message>
        <source>A map needs at least one cell each way.</source>
        <translation>맵은 가로세로 각각 한 칸 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Try a size such as 30x19.</source>
        <translation>30x19와 같은 크기를 시도하세요.</translation>
    </message>
    <message>
        <source>A map may be at most %1 cells a side.</source>
        <translation>맵의 한 변은 최대 %1칸입니다.</translation>
    </message>
    <message>
        <source>Choose a smaller size.</source>
        <translation>더 작은 크기를 고르세요.</translation>
    </message>
    <message>
        <source>That is %1 cells, and a map may have %2 (8192 x 8192).</source>
        <translation>모두 %1칸인데, 맵은 %2칸(8192 x 8192)까지 됩니다.</translation>
    </message>
    <message>
        <source>These rules are flat, so the map cannot have depth.</source>
        <translation>이 규칙은 평면용이므로 맵에 깊이를 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>Give a width and a height only.</source>
        <translation>너비와 높이만 입력하세요.</translation>
    </message>
    <message>
        <source>With %1 states that size needs %2 MB of memory, and the limit is %3 MB.</source>
        <translation>상태가 %1개일 때 이 크기에는 메모리 %2MB가 필요한데, 한도는 %3MB입니다.</translation>
    </message>
    <message>
        <source>Choose a smaller size, or rules with fewer tiles or patterns.</source>
        <translation>더 작은 크기나, 타일 또는 패턴이 더 적은 규칙을 고르세요.</translation>
    </message>
    <message>
        <source>The picture has more than %1 colours, like a photograph.</source>
        <translation>그림에 사진처럼 색이 %1가지보다 많습니다.</translation>
    </message>
    <message>
        <source>Use a small drawing with a few flat colours, saved as PNG.</source>
        <translation>단색 몇 가지로 그린 작은 그림을 PNG로 저장해 쓰세요.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels, smaller than one %3 x %3 pattern.</source>
        <translation>그림이 %1 x %2픽셀로, %3 x %3 패턴 하나보다 작습니다.</translation>
    </message>
    <message>
        <source>Use a smaller pattern size or a larger picture.</source>
        <translation>패턴 크기를 줄이거나 더 큰 그림을 쓰세요.</translation>
    </message>
    <message>
        <source>The picture has more than %1 different %2 x %2 patterns, like a photograph.</source>
        <translation>그림에 사진처럼 서로 다른 %2 x %2 패턴이 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Use a smaller or plainer picture, a smaller pattern size, or less symmetry.</source>
        <translation>더 작거나 단순한 그림을 쓰거나, 패턴 크기 또는 대칭을 줄이세요.</translation>
    </message>
    <message>
        <source>Tilewave cannot take rules from this.</source>
        <translation>Tilewave는 여기에서 규칙을 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>The XML is malformed at column %1: %2</source>
        <translation>%1열에서 XML 형식이 잘못되었습니다: %2</translation>
    </message>
    <message>
        <source>The tileset has no tiles.</source>
        <translation>타일셋에 타일이 없습니다.</translation>
    </message>
    <message>
        <source>List them as &lt;tile name=&quot;...&quot;/&gt; inside &lt;tiles&gt;.</source>
        <translation>&lt;tiles&gt; 안에 &lt;tile name=&quot;...&quot;/&gt; 형태로 나열하세요.</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; has no &quot;%2&quot;.</source>
        <translation>이 &lt;%1&gt;에 &quot;%2&quot; 속성이 없습니다.</translation>
    </message>
    <message>
        <source>Add that attribute.</source>
        <translation>그 속성을 추가하세요.</translation>
    </message>
    <message>
        <source>This is not a tileset: it begins with &lt;%1&gt;.</source>
        <translation>타일셋이 아닙니다. &lt;%1&gt; 요소로 시작합니다.</translation>
    </message>
    <message>
        <source>Open a file whose root element is &lt;set&gt;.</source>
        <translation>루트 요소가 &lt;set&gt;인 파일을 여세요.</translation>
    </message>
    <message>
        <source>There is already a tile called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 타일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>하나의 이름을 바꾸거나 지우세요.</translation>
    </message>
    <message>
        <source>%1: The symmetry &quot;%2&quot; is unknown, so it counts as X. The letters are X, I, \, T, L and F.</source>
        <translation>%1: &quot;%2&quot; 대칭을 알 수 없어 X로 봅니다. 쓸 수 있는 글자는 X, I, \, T, L, F입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a weight.</source>
        <translation>&quot;%1&quot; 값은 가중치가 아닙니다.</translation>
    </message>
    <message>
        <source>Write a number of 0 or more with a decimal point, such as 0.5.</source>
        <translation>0.5처럼 소수점을 써서 0 이상의 수를 적으세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a variant that no tile has.</source>
        <translation>&quot;%1&quot; 변형은 어느 타일에도 없습니다.</translation>
    </message>
    <message>
        <source>Use a number from 0 to 7.</source>
        <translation>0부터 7까지의 수를 쓰세요.</translation>
    </message>
    <message>
        <source>There is no subset called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 부분 집합이 없습니다.</translation>
    </message>
    <message>
        <source>This tileset has none, so leave the subset out.</source>
        <translation>이 타일셋에는 부분 집합이 없으니 지정하지 마세요.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>다음 중 하나를 고르세요: %1.</translation>
    </message>
    <message>
        <source>The subset &quot;%1&quot; has no tiles.</source>
        <translation>&quot;%1&quot; 부분 집합에 타일이 없습니다.</translation>
    </message>
    <message>
        <source>List some in it, or choose another.</source>
        <translation>타일을 넣거나 다른 것을 고르세요.</translation>
    </message>
    <message>
        <source>This tile&apos;s picture is missing: %1.</source>
        <translation>이 타일의 그림이 없습니다: %1.</translation>
    </message>
    <message>
        <source>Put the picture there, or correct the tile&apos;s name.</source>
        <translation>그림을 그 위치에 두거나 타일 이름을 고치세요.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels, but tiles are square and all of one size.</source>
        <translation>그림이 %1 x %2픽셀인데, 타일은 모두 같은 크기의 정사각형이어야 합니다.</translation>
    </message>
    <message>
        <source>Make it %1 x %1.</source>
        <translation>%1 x %1 크기로 만드세요.</translation>
    </message>
    <message>
        <source>Tiles this large would take more than %1 MB of memory.</source>
        <translation>이렇게 큰 타일은 메모리를 %1MB보다 많이 차지합니다.</translation>
    </message>
    <message>
        <source>Scale their pictures down.</source>
        <translation>그림을 줄이세요.</translation>
    </message>
    <message>
        <source>The run is too large for frames: the limits are %1 choices and %2 pixels a frame.</source>
        <translation>프레임으로 만들기에는 실행이 너무 큽니다. 한도는 선택 %1번, 프레임당 %2픽셀입니다.</translation>
    </message>
    <message>
        <source>Choose a smaller size or scale.</source>
        <translation>크기나 배율을 줄이세요.</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>the name of one of the source&apos;s tiles</source>
        <translation>소스에 있는 타일의 이름</translation>
    </message>
    <message>
        <source>1 to %1 rows of as many digits</source>
        <translation>길이가 같은 숫자 행 1개 이상 %1개 이하</translation>
    </message>
    <message>
        <source>%1 digits, each below %2</source>
        <translation>각각 %2보다 작은 숫자 %1개</translation>
    </message>
    <message>
        <source>the cell to the right</source>
        <translation>오른쪽 칸</translation>
    </message>
    <message>
        <source>the cell to the left</source>
        <translation>왼쪽 칸</translation>
    </message>
    <message>
        <source>the cell below</source>
        <translation>아래 칸</translation>
    </message>
    <message>
        <source>the cell above</source>
        <translation>위 칸</translation>
    </message>
    <message>
        <source>the cell a floor up</source>
        <translation>위층 칸</translation>
    </message>
    <message>
        <source>the cell a floor down</source>
        <translation>아래층 칸</translation>
    </message>
    <message>
        <source>The recording ends here, at its limit of %1 MB. Try a smaller map.</source>
        <translation>기록이 한도인 %1MB에 이르러 여기서 끝납니다. 더 작은 맵을 시도하세요.</translation>
    </message>
    <message>
        <source>Nothing is decided: every cell can be %1.</source>
        <translation>아직 아무것도 정해지지 않았습니다. 모든 칸의 후보: %1.</translation>
    </message>
    <message>
        <source>%1 went from %2 because that cell is pinned.</source>
        <translation>%2 칸이 고정되어 있어 %1 후보가 지워졌습니다.</translation>
    </message>
    <message>
        <source>%1 went from %2 when a search filled the map.</source>
        <translation>탐색으로 맵을 채우면서 %2의 %1 후보가 지워졌습니다.</translation>
    </message>
    <message>
        <source>one of %1 tiles</source>
        <translation>타일 %1개 중 하나</translation>
    </message>
    <message>
        <source>one of %1 patterns</source>
        <translation>패턴 %1개 중 하나</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>%1 is pinned: it can only be %2.</source>
        <translation>%1 칸은 고정되어 있어 %2만 될 수 있습니다.</translation>
    </message>
    <message>
        <source>The class chooses %1 for %2.</source>
        <translation>학생이 %2 칸에 %1 타일을 고릅니다.</translation>
    </message>
    <message>
        <source>The dice choose %1 for %2.</source>
        <translation>주사위가 %2 칸에 %1 타일을 고릅니다.</translation>
    </message>
    <message>
        <source>%1 is gone from %2: %3.</source>
        <translation>%2에서 %1 후보가 지워집니다. %3.</translation>
    </message>
    <message>
        <source>Dead end at %1: it had no option to begin with.</source>
        <translation>%1에서 막혔습니다. 처음부터 후보가 없었습니다.</translation>
    </message>
    <message>
        <source>Dead end at %1: its last option, %2, is gone, since %3.</source>
        <translation>%1에서 막혔습니다. 마지막 후보(%2)가 지워졌습니다. %3.</translation>
    </message>
    <message>
        <source>The choice of %1 for %2 is taken back, with all that followed from it.</source>
        <translation>%2 칸에 %1 타일을 고른 선택을 그 결과와 함께 무릅니다.</translation>
    </message>
    <message>
        <source>%1 is ruled out at %2: choosing it led to a dead end.</source>
        <translation>%2에서 %1 후보를 뺍니다. 그것을 골랐더니 막혔기 때문입니다.</translation>
    </message>
    <message>
        <source>The cells up to %1 away from %2 are opened again; the rest stay.</source>
        <translation>%2에서 %1칸 이내의 칸을 다시 열고, 나머지는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Everything is thrown away, and the run starts again with new dice.</source>
        <translation>모두 버리고 새 주사위로 처음부터 다시 시작합니다.</translation>
    </message>
    <message>
        <source>%1 gets the Error tile, and its neighbours ignore it from now on.</source>
        <translation>%1 칸에 오류 타일을 놓습니다. 이제 이웃은 이 칸을 무시합니다.</translation>
    </message>
    <message>
        <source>Repairs have stalled, so a complete search fills the map.</source>
        <translation>고치기에 진전이 없어 완전 탐색으로 맵을 채웁니다.</translation>
    </message>
    <message>
        <source>Nothing more changes. Cells still open: %1.</source>
        <translation>더는 바뀌는 것이 없습니다. 남은 미정 칸은 %1개입니다.</translation>
    </message>
    <message>
        <source>none of the %1 options of %2 fits beside it</source>
        <translation>%2의 후보 %1개 중 어느 것과도 맞지 않기 때문입니다</translation>
    </message>
    <message>
        <source>%1 can only be %2</source>
        <translation>%1에는 %2만 올 수 있기 때문입니다</translation>
    </message>
    <message>
        <source>The class picks the cell at %1.</source>
        <translation>학생이 %1 칸을 고릅니다.</translation>
    </message>
    <message>
        <source>%1 is next: cells that were opened again go first, in reading order.</source>
        <translation>다음은 %1입니다. 다시 연 칸을 읽는 순서대로 먼저 채웁니다.</translation>
    </message>
    <message>
        <source>%1 is next: no open cell has less entropy than its %2 bits.</source>
        <translation>다음은 %1입니다. 엔트로피가 %2비트로, 미정 칸 중 가장 낮습니다.</translation>
    </message>
    <message>
        <source>%1 is next: no open cell has fewer options than its %2.</source>
        <translation>다음은 %1입니다. 후보가 %2개로, 미정 칸 중 가장 적습니다.</translation>
    </message>
    <message>
        <source>%1 is next: it is the first open cell in reading order.</source>
        <translation>다음은 %1입니다. 읽는 순서로 첫 번째 미정 칸입니다.</translation>
    </message>
    <message>
        <source>Every cell is decided, and no seam breaks a rule.</source>
        <translation>모든 칸이 확정되었고, 규칙을 어긴 이음매가 없습니다.</translation>
    </message>
    <message>
        <source>There is no other way left to try, so no map is possible.</source>
        <translation>더 시도할 방법이 없으므로 맵을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The run stops at its dead end.</source>
        <translation>실행이 모순에서 멈춥니다.</translation>
    </message>
    <message>
        <source>The run has ended, with holes. Error tiles: %1.</source>
        <translation>실행이 구멍을 남기고 끝났습니다. 오류 타일은 %1개입니다.</translation>
    </message>
    <message>
        <source>The solver gives up: its budget of choices is spent.</source>
        <translation>선택 횟수의 한도를 다 써서 솔버가 포기합니다.</translation>
    </message>
    <message>
        <source>no other cell changes</source>
        <translation>다른 칸은 바뀌지 않습니다</translation>
    </message>
    <message>
        <source>one option goes from %1</source>
        <translation>%1에서 후보 하나가 지워집니다</translation>
    </message>
    <message>
        <source>%1 options go from %2</source>
        <translation>%2에서 후보 %1개가 지워집니다</translation>
    </message>
    <message>
        <source>%1 options go from %2 cells</source>
        <translation>%2칸에서 후보 %1개가 지워집니다</translation>
    </message>
    <message>
        <source>The pinned cells keep only what was asked of them.</source>
        <translation>고정된 칸에는 지정한 것만 남습니다.</translation>
    </message>
    <message>
        <source>The cells that changed tell their neighbours, and %1.</source>
        <translation>바뀐 칸들이 이웃에게 알리고, %1.</translation>
    </message>
    <message>
        <source>%1 is chosen for %2, and %3.</source>
        <translation>%2 칸에 %1 타일이 선택되고, %3.</translation>
    </message>
    <message>
        <source>Before any choice, the pins and the rules spread, and %1.</source>
        <translation>첫 선택에 앞서 핀과 규칙의 영향이 퍼지고, %1.</translation>
    </message>
    <message>
        <source>The patterns at %1 and %2 may not meet.</source>
        <translation>%1, %2의 두 패턴은 맞닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>the outline&apos;s land at %1</source>
        <translation>%1의 윤곽(땅)</translation>
    </message>
    <message>
        <source>the outline&apos;s water at %1</source>
        <translation>%1의 윤곽(물)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at %2</source>
        <translation>%2의 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the border&apos;s &quot;%1&quot; at %2</source>
        <translation>%2의 테두리 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>No map is possible: every weight is 0. Give at least one tile a weight.</source>
        <translation>가중치가 모두 0이어서 맵을 만들 수 없습니다. 타일 하나 이상에 가중치를 주세요.</translation>
    </message>
    <message>
        <source>The last contradiction was at %1.</source>
        <translation>마지막 모순은 %1에서 생겼습니다.</translation>
    </message>
    <message>
        <source>Try it without wrapping, or at another size.</source>
        <translation>순환을 끄거나 다른 크기를 시도하세요.</translation>
    </message>
    <message>
        <source>Try a smaller pattern size, more symmetry, or wrapping the sample.</source>
        <translation>패턴 크기를 줄이거나, 대칭을 늘리거나, 샘플 순환을 켜 보세요.</translation>
    </message>
    <message>
        <source>Try a smaller size, or allow more pairs.</source>
        <translation>크기를 줄이거나 더 많은 쌍을 허용하세요.</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>패턴 %1</translation>
    </message>
    <message>
        <source>There is no tile at %1.</source>
        <translation>%1에 타일이 없습니다.</translation>
    </message>
    <message>
        <source>The %1 x %1 window at %2 is not in the sample.</source>
        <translation>%2의 %1 x %1 조각이 샘플에 없습니다.</translation>
    </message>
    <message>
        <source>The rules leave no room for %1. Try another tile or place.</source>
        <translation>규칙상 %1에 맞는 자리가 없습니다. 다른 타일이나 위치를 시도하세요.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>그 밖의 %1개</translation>
    </message>
    <message>
        <source>No map can have %1 and %2 together. Move or remove one of them.</source>
        <translation>다음은 한 맵에 함께 있을 수 없습니다: %1, %2. 하나를 옮기거나 빼세요.</translation>
    </message>
    <message>
        <source>Gave up at the budget (choices made: %1, cells still open: %2). A map may exist all the same: try another seed, order or size, or a larger budget.</source>
        <translation>한도에 이르러 포기했습니다(선택 %1번, 미정 칸 %2개). 그래도 맵이 있을 수 있으니 다른 시드, 순서, 크기나 더 큰 한도를 시도하세요.</translation>
    </message>
    <message>
        <source>Some cells had no option left, and got the Error tile (%1 in all, the first at %2).</source>
        <translation>후보가 남지 않은 칸에 오류 타일을 놓았습니다(모두 %1개, 첫 번째는 %2).</translation>
    </message>
    <message>
        <source>Stopped at a dead end, at %1. Try another seed or remedy.</source>
        <translation>%1의 모순에서 멈췄습니다. 다른 시드나 해결 방법을 시도하세요.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>The finished map failed its check, which is a fault in Tilewave. %1</source>
        <translation>완성된 맵이 검사를 통과하지 못했습니다. Tilewave의 결함입니다. %1</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템(&amp;S)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Lowest entropy</source>
        <translation>최소 엔트로피</translation>
    </message>
    <message>
        <source>Fewest options</source>
        <translation>최소 후보</translation>
    </message>
    <message>
        <source>Scanline</source>
        <translation>스캔라인</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same map.</source>
        <translation>시드와 설정이 같으면 언제나 같은 맵이 나옵니다.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Find Art</source>
        <translation>그림 찾기</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>The project&apos;s art is missing, so stand-ins are shown. %1</source>
        <translation>프로젝트의 그림이 없어 대체 그림을 표시합니다. %1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Use the New Rules</source>
        <translation>새 규칙 사용</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>파이프</translation>
    </message>
    <message>
        <source>border pixels</source>
        <translation>가장자리 픽셀</translation>
    </message>
    <message>
        <source>a layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Nothing fits &quot;%1&quot; %2. Allow a pair there, or leave it out.</source>
        <translation>&quot;%1&quot;의 %2에 맞는 타일이 없습니다. 쌍을 허용하거나 이 타일을 빼세요.</translation>
    </message>
    <message>
        <source>These can never appear away from the map&apos;s edge, since they cannot be surrounded: %1.</source>
        <translation>다음은 사방을 둘러쌀 수 없어 맵의 가장자리에만 나올 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>These can never meet the other tiles, so a map has only them or none of them: %1. Add a tile or a pair that joins them.</source>
        <translation>다음은 나머지 타일과 만날 수 없어, 맵에 이것들만 나오거나 전혀 나오지 않습니다: %1. 둘을 잇는 타일이나 쌍을 추가하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2</source>
        <translation>&quot;%1&quot; %2</translation>
    </message>
    <message>
        <source>What is missing at %1 is a tile that can have %2.</source>
        <translation>%1에는 이웃이 다음과 같은 타일이 필요합니다: %2.</translation>
    </message>
    <message>
        <source>on its right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>on its left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>below it</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>above it</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>allowed by you</source>
        <translation>직접 허용함</translation>
    </message>
    <message>
        <source>forbidden by you</source>
        <translation>직접 금지함</translation>
    </message>
    <message>
        <source>the ladder</source>
        <translation>지형 단계</translation>
    </message>
    <message>
        <source>%1 letters from A to H, or dots</source>
        <translation>A부터 H까지의 글자 또는 점 %1개</translation>
    </message>
    <message>
        <source>The picture has more than %1 different tiles.</source>
        <translation>그림에 서로 다른 타일이 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Check the tile size, the margin and the spacing.</source>
        <translation>타일 크기, 여백, 간격을 확인하세요.</translation>
    </message>
    <message>
        <source>Borders can be matched for %1 tiles, and there are %2.</source>
        <translation>가장자리는 타일 %1개까지 맞춰 볼 수 있는데, 지금은 %2개입니다.</translation>
    </message>
    <message>
        <source>Check the tile size, or use fewer tiles.</source>
        <translation>타일 크기를 확인하거나 타일을 줄이세요.</translation>
    </message>
    <message>
        <source>The examples have no whole %1 x %1 pattern, or more than %2 of them.</source>
        <translation>예제에 온전한 %1 x %1 패턴이 없거나 %2개보다 많습니다.</translation>
    </message>
    <message>
        <source>Use a smaller pattern size, or other examples.</source>
        <translation>패턴 크기를 줄이거나 다른 예제를 쓰세요.</translation>
    </message>
    <message>
        <source>%1: These tiles are no longer there: %2.</source>
        <translation>%1: 다음 타일이 없어졌습니다: %2.</translation>
    </message>
    <message>
        <source>At a tolerance of %1, %2 of %3 tiles can stand away from the map&apos;s edge.</source>
        <translation>허용 오차 %1에서는 타일 %3개 중 %2개가 맵 안쪽에 놓일 수 있습니다.</translation>
    </message>
    <message>
        <source>These tiles&apos; borders match only roughly, so the tolerance is a guess. If the map shows seams, use fewer tiles, lay a layout over them, label their sides, or give an example.</source>
        <translation>타일의 가장자리가 대략만 맞아서 허용 오차는 추정값입니다. 맵에 이음매가 보이면 타일을 줄이거나, 배치를 적용하거나, 변에 라벨을 붙이거나, 예제를 주세요.</translation>
    </message>
    <message>
        <source>This %1 x %2 picture cannot be cut into tiles of %3 pixels.</source>
        <translation>이 %1 x %2 그림은 %3픽셀 타일로 자를 수 없습니다.</translation>
    </message>
    <message>
        <source>The folder has %1 pictures.</source>
        <translation>폴더에 그림이 %1개 있습니다.</translation>
    </message>
    <message>
        <source>Name one with a picture for each tile, and at most %1.</source>
        <translation>타일마다 그림이 하나씩, %1개 이하로 든 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>No tile is in use.</source>
        <translation>사용 중인 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Choose some, or check the tile size.</source>
        <translation>타일을 고르거나 타일 크기를 확인하세요.</translation>
    </message>
    <message>
        <source>Roads and rivers</source>
        <translation>길과 강</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>Circuit board</source>
        <translation>회로 기판</translation>
    </message>
    <message>
        <source>Atolls (sample)</source>
        <translation>환초 (샘플)</translation>
    </message>
    <message>
        <source>Streets (sample)</source>
        <translation>거리 (샘플)</translation>
    </message>
    <message>
        <source>Weave (sample)</source>
        <translation>매듭 (샘플)</translation>
    </message>
    <message>
        <source>a picture&apos;s path in quotes</source>
        <translation>따옴표로 감싼 그림 경로</translation>
    </message>
    <message>
        <source>a tile&apos;s name</source>
        <translation>타일 이름</translation>
    </message>
    <message>
        <source>a name that no other tile has</source>
        <translation>다른 타일과 겹치지 않는 이름</translation>
    </message>
    <message>
        <source>Put the picture there, or correct its path.</source>
        <translation>그림을 그 위치에 두거나 경로를 고치세요.</translation>
    </message>
    <message>
        <source>the name of a variant that has no row yet</source>
        <translation>아직 행이 없는 변형의 이름</translation>
    </message>
    <message>
        <source>The file ends too soon.</source>
        <translation>파일이 중간에 끝납니다.</translation>
    </message>
    <message>
        <source>Next should come %1.</source>
        <translation>다음에 올 내용: %1.</translation>
    </message>
    <message>
        <source>a weight of 0 or more</source>
        <translation>0 이상의 가중치</translation>
    </message>
    <message>
        <source>%1 has changed, and would now give other rules. The project&apos;s own are kept.</source>
        <translation>%1 파일이 바뀌어 규칙도 달라집니다. 프로젝트의 규칙은 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Forbid a Seam</source>
        <translation>이음매 금지</translation>
    </message>
    <message>
        <source>Two tiles fit where the pixels that meet are nearly the same. The bars count the pairs of sides by how much they differ; a good tolerance lies in a gap.</source>
        <translation>맞닿는 픽셀이 거의 같으면 두 타일이 맞습니다. 막대는 변의 쌍을 차이에 따라 센 것입니다. 좋은 허용 오차는 빈 구간에 있습니다.</translation>
    </message>
    <message>
        <source>Match border pixels</source>
        <translation>가장자리 픽셀 맞추기</translation>
    </message>
    <message>
        <source>Find the Tolerance</source>
        <translation>허용 오차 찾기</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>The Map</source>
        <translation>현재 맵</translation>
    </message>
    <message>
        <source>Screenshot…</source>
        <translation>스크린숏…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>패턴 크기</translation>
    </message>
    <message>
        <source>Open a Picture of a Map</source>
        <translation>맵 그림 열기</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>칠할 글자</translation>
    </message>
    <message>
        <source>A special pair lets two different letters fit:</source>
        <translation>특별한 쌍은 서로 다른 두 글자를 맞게 합니다:</translation>
    </message>
    <message>
        <source>Add or Remove</source>
        <translation>추가 또는 삭제</translation>
    </message>
    <message>
        <source>Choose a layout, and click the top left tile of a block that is drawn in it. Its tiles get their labels. The right button takes a block off.</source>
        <translation>배치를 고르고, 그 배치로 그려진 블록의 왼쪽 위 타일을 누르세요. 타일에 라벨이 붙습니다. 오른쪽 버튼은 블록을 뺍니다.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Inside is</source>
        <translation>안쪽</translation>
    </message>
    <message>
        <source>Outside is</source>
        <translation>바깥쪽</translation>
    </message>
    <message>
        <source>Find a Block</source>
        <translation>블록 찾기</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>Check that the grid fits the tiles. Then drag over those that you want.</source>
        <translation>격자가 타일에 맞는지 확인한 뒤, 쓰려는 타일 위를 끌어 선택하세요.</translation>
    </message>
    <message>
        <source>A tile sheet</source>
        <translation>타일 시트</translation>
    </message>
    <message>
        <source>A picture of a map</source>
        <translation>맵 그림</translation>
    </message>
    <message>
        <source>Transparent:</source>
        <translation>투명:</translation>
    </message>
    <message>
        <source>This is</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>투명색</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Use Only These</source>
        <translation>이것만 사용</translation>
    </message>
    <message>
        <source>May be turned</source>
        <translation>회전 허용</translation>
    </message>
    <message>
        <source>May be mirrored</source>
        <translation>반전 허용</translation>
    </message>
    <message>
        <source>All the tiles in use (%1):</source>
        <translation>사용 중인 모든 타일(%1개):</translation>
    </message>
    <message>
        <source>The selected tiles (%1):</source>
        <translation>선택한 타일(%1개):</translation>
    </message>
    <message>
        <source>A tile&apos;s width and height, in pixels</source>
        <translation>타일의 너비와 높이(픽셀)</translation>
    </message>
    <message>
        <source>Pixels before the first tile</source>
        <translation>첫 타일 앞의 픽셀 수</translation>
    </message>
    <message>
        <source>Pixels between tiles</source>
        <translation>타일 사이의 픽셀 수</translation>
    </message>
    <message>
        <source>Turns that look the same are left out.</source>
        <translation>모양이 같은 변형은 뺍니다.</translation>
    </message>
    <message>
        <source>listed in the file</source>
        <translation>파일에 적힌 쌍</translation>
    </message>
    <message>
        <source>Add an empty tile, such as a sky</source>
        <translation>하늘 같은 빈 타일 추가</translation>
    </message>
    <message>
        <source>The empty cells of examples then count as this tile.</source>
        <translation>예제의 빈칸을 이 타일로 셉니다.</translation>
    </message>
    <message>
        <source>Nothing fits &quot;%1&quot; %2. Show it further from the example&apos;s edge, or let the example wrap.</source>
        <translation>&quot;%1&quot;의 %2에 맞는 것이 없습니다. 예제의 가장자리에서 더 떨어진 곳에 보여 주거나 예제를 순환시키세요.</translation>
    </message>
    <message>
        <source>the Wang set</source>
        <translation>왕 세트</translation>
    </message>
    <message>
        <source>The map has no tile layer.</source>
        <translation>맵에 타일 레이어가 없습니다.</translation>
    </message>
    <message>
        <source>These rules are for one layer, and several are chosen.</source>
        <translation>이 규칙은 레이어 하나용인데 여러 개가 선택되었습니다.</translation>
    </message>
    <message>
        <source>These rules are for the layers %1 together.</source>
        <translation>이 규칙은 %1 레이어를 함께 쓰는 규칙입니다.</translation>
    </message>
    <message>
        <source>Choose the same layers for the rules and the map.</source>
        <translation>규칙과 맵에 같은 레이어를 선택하세요.</translation>
    </message>
    <message>
        <source>The project&apos;s art is missing.</source>
        <translation>프로젝트의 그림이 없습니다.</translation>
    </message>
    <message>
        <source>A tileset has changed since the map was opened.</source>
        <translation>맵을 연 뒤에 타일셋이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Save the map, and open it again.</source>
        <translation>맵을 저장하고 다시 여세요.</translation>
    </message>
    <message>
        <source>None of the map&apos;s tilesets has the picture of &quot;%1&quot;.</source>
        <translation>맵의 어느 타일셋에도 &quot;%1&quot;의 그림이 없습니다.</translation>
    </message>
    <message>
        <source>Add the sheet to the map in Tiled, or use rules for the map&apos;s own tiles.</source>
        <translation>Tiled에서 시트를 맵에 추가하거나, 맵의 타일에 맞는 규칙을 쓰세요.</translation>
    </message>
    <message>
        <source>The map has changed since it was edited here, and the edit at %1 in the layer &quot;%2&quot; no longer fits it.</source>
        <translation>여기서 편집한 뒤에 맵이 바뀌어서, &quot;%2&quot; 레이어의 %1에 한 편집이 더는 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing joins that to the cells within %1 of it, so the map stays as it was.</source>
        <translation>%1칸 안의 셀과 이을 방법이 없어서 맵을 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>No tiles can join the cells round the selection at %1.</source>
        <translation>%1에서 선택 영역 둘레의 셀과 이어지는 타일이 없습니다.</translation>
    </message>
    <message>
        <source>No tiles were found that join the cells round the selection. The last dead end was at %1.</source>
        <translation>선택 영역 둘레의 셀과 이어지는 타일을 찾지 못했습니다. 마지막 모순은 %1에서 생겼습니다.</translation>
    </message>
    <message>
        <source>It can be filled if it is widened by %1 on every side.</source>
        <translation>사방으로 %1칸 넓히면 채울 수 있습니다.</translation>
    </message>
    <message>
        <source>Widening it by up to %1 did not help. Try a smaller pattern size, or other rules.</source>
        <translation>%1칸까지 넓혀도 소용이 없었습니다. 패턴 크기를 줄이거나 다른 규칙을 써 보세요.</translation>
    </message>
    <message>
        <source>The rules lack a tile of that seam, so they never make it.</source>
        <translation>그 이음매의 타일이 규칙에 없으므로, 규칙이 그 이음매를 만들 일은 없습니다.</translation>
    </message>
    <message>
        <source>The map&apos;s tiles would need a sheet of more than %1 x %1 pixels.</source>
        <translation>맵의 타일을 담으려면 %1 x %1픽셀보다 큰 시트가 필요합니다.</translation>
    </message>
    <message>
        <source>Use a smaller scale, or turn smooth borders off.</source>
        <translation>배율을 줄이거나 부드러운 경계를 끄세요.</translation>
    </message>
    <message>
        <source>a tile that its tileset has</source>
        <translation>타일셋에 있는 타일</translation>
    </message>
    <message>
        <source>all, or sides such as south,west</source>
        <translation>all 또는 south,west 같은 변 이름</translation>
    </message>
    <message>
        <source>To keep an example&apos;s edges, a map needs room for a whole pattern.</source>
        <translation>예제의 가장자리를 유지하려면 맵에 패턴 하나가 다 들어가야 합니다.</translation>
    </message>
    <message>
        <source>Its cells are not the size of those of %1.</source>
        <translation>셀 크기가 %1의 셀과 다릅니다.</translation>
    </message>
    <message>
        <source>Use examples that share their tiles.</source>
        <translation>같은 타일을 쓰는 예제를 사용하세요.</translation>
    </message>
    <message>
        <source>The layers have more than %1 different stacks of tiles.</source>
        <translation>레이어에 서로 다른 타일 묶음이 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Learn fewer layers together.</source>
        <translation>더 적은 레이어를 함께 학습하세요.</translation>
    </message>
    <message>
        <source>The layers have no tiles to learn from.</source>
        <translation>레이어에 학습할 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Choose other layers, another map or a Wang set.</source>
        <translation>다른 레이어나 다른 맵, 또는 왕 세트를 고르세요.</translation>
    </message>
    <message>
        <source>There is no Wang set here.</source>
        <translation>여기에는 왕 세트가 없습니다.</translation>
    </message>
    <message>
        <source>There is no Wang set called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;(이)라는 왕 세트가 없습니다.</translation>
    </message>
    <message>
        <source>%1: The Wang set &quot;%2&quot; is used. The others are: %3.</source>
        <translation>%1: 왕 세트 &quot;%2&quot;을(를) 사용합니다. 나머지: %3.</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tiles.</source>
        <translation>왕 세트 &quot;%1&quot;에 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Mark some in Tiled.</source>
        <translation>Tiled에서 타일을 표시하세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is damaged: %2.</source>
        <translation>&quot;%1&quot; 레이어가 손상되었습니다: %2.</translation>
    </message>
    <message>
        <source>Go back to a copy of the map that Tiled opens.</source>
        <translation>Tiled에서 열리는 맵 사본으로 돌아가세요.</translation>
    </message>
    <message>
        <source>it has more than its %1 cells</source>
        <translation>셀이 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile&apos;s number</source>
        <translation>&quot;%1&quot;은(는) 타일 번호가 아닙니다</translation>
    </message>
    <message>
        <source>its data cannot be decompressed</source>
        <translation>데이터의 압축을 풀 수 없습니다</translation>
    </message>
    <message>
        <source>it has only %1 of its %2 cells</source>
        <translation>셀 %2개 중 %1개만 있습니다</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation>파일 경로</translation>
    </message>
    <message>
        <source>The %1&apos;s &quot;%2&quot; is wrong.</source>
        <translation>%1의 &quot;%2&quot;이(가) 잘못되었습니다.</translation>
    </message>
    <message>
        <source>The %1&apos;s &quot;%2&quot; is missing.</source>
        <translation>%1의 &quot;%2&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>%1단계보다 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>파일의 끝</translation>
    </message>
    <message>
        <source>The JSON is malformed: %1 should come here.</source>
        <translation>JSON 형식이 잘못되었습니다. 여기에 %1이(가) 와야 합니다.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is smaller than its map, and has no cell at %2.</source>
        <translation>&quot;%1&quot; 레이어가 맵보다 작아서 %2에 셀이 없습니다.</translation>
    </message>
    <message>
        <source>Save it again from Tiled.</source>
        <translation>Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>UTF-8 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>There is no tile layer called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;(이)라는 타일 레이어가 없습니다.</translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation>Tiled 맵이 아닙니다.</translation>
    </message>
    <message>
        <source>Name one that Tiled wrote.</source>
        <translation>Tiled가 저장한 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>The layers have more than %1 cells in all.</source>
        <translation>레이어의 셀이 모두 합쳐 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Split the map in Tiled.</source>
        <translation>Tiled에서 맵을 나누세요.</translation>
    </message>
    <message>
        <source>The map has more than %1 tile layers.</source>
        <translation>맵의 타일 레이어가 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>the layer&apos;s cells</source>
        <translation>레이어의 셀</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has tile %2 at %3, and no tileset has that tile.</source>
        <translation>&quot;%1&quot; 레이어의 %3에 타일 %2이(가) 있는데, 어느 타일셋에도 그 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Check that the tilesets and their pictures are the ones it was made with.</source>
        <translation>타일셋과 그 그림이 맵을 만들 때 쓴 것인지 확인하세요.</translation>
    </message>
    <message>
        <source>This needs %1, which is not there.</source>
        <translation>%1이(가) 필요한데 없습니다.</translation>
    </message>
    <message>
        <source>Put the file back, or correct the path in Tiled.</source>
        <translation>파일을 제자리에 두거나 Tiled에서 경로를 고치세요.</translation>
    </message>
    <message>
        <source>This is not a Tiled map or tileset.</source>
        <translation>Tiled 맵이나 타일셋이 아닙니다.</translation>
    </message>
    <message>
        <source>The map has no numbers left for this tileset.</source>
        <translation>맵에 이 타일셋에 줄 번호가 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Save the map again from Tiled, which renumbers its tiles.</source>
        <translation>Tiled에서 맵을 다시 저장하면 타일 번호가 새로 매겨집니다.</translation>
    </message>
    <message>
        <source>A Wang set may have %1 colours.</source>
        <translation>왕 세트의 색은 %1개까지입니다.</translation>
    </message>
    <message>
        <source>Split it in Tiled.</source>
        <translation>Tiled에서 나누세요.</translation>
    </message>
    <message>
        <source>eight colours from 0 to %1</source>
        <translation>0부터 %1까지의 색 여덟 개</translation>
    </message>
    <message>
        <source>four terrains from 0 to %1</source>
        <translation>0부터 %1까지의 지형 네 개</translation>
    </message>
    <message>
        <source>The XML is malformed: %1</source>
        <translation>XML 형식이 잘못되었습니다: %1</translation>
    </message>
    <message>
        <source>The XML declares entities, which Tiled never does.</source>
        <translation>XML이 엔터티를 선언하는데, Tiled는 그렇게 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>that terrain at %1</source>
        <translation>%1의 그 지형</translation>
    </message>
    <message>
        <source>Try another size, or keep fewer of the example&apos;s edges.</source>
        <translation>다른 크기로 해 보거나, 예제의 가장자리를 덜 유지하세요.</translation>
    </message>
    <message>
        <source>What lies at %1 is not found at that edge of the example.</source>
        <translation>%1에 놓인 것은 예제의 그 가장자리에 없습니다.</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>이상</translation>
    </message>
    <message>
        <source>%1: %2 to %3 cells</source>
        <translation>%1: %2~%3칸</translation>
    </message>
    <message>
        <source>%1: one network of roads</source>
        <translation>%1: 하나의 도로망</translation>
    </message>
    <message>
        <source>%1: one piece</source>
        <translation>%1: 한 덩어리</translation>
    </message>
    <message>
        <source>%1: a road from %2 to %3</source>
        <translation>%1: %2에서 %3까지의 도로</translation>
    </message>
    <message>
        <source>%1: a way from %2 to %3</source>
        <translation>%1: %2에서 %3까지의 길</translation>
    </message>
    <message>
        <source>joined</source>
        <translation>이어짐</translation>
    </message>
    <message>
        <source>not joined</source>
        <translation>이어지지 않음</translation>
    </message>
    <message>
        <source>cells: %1</source>
        <translation>칸: %1</translation>
    </message>
    <message>
        <source>pieces: %1</source>
        <translation>덩어리: %1</translation>
    </message>
    <message>
        <source>No map can meet the goal &quot;%1&quot;: the rules, the pins or the size leave no room for it. Change one of those, or the goal.</source>
        <translation>어떤 맵도 목표 &quot;%1&quot;을(를) 이룰 수 없습니다. 규칙, 고정한 칸 또는 크기 때문에 자리가 없습니다. 그중 하나나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>The goal &quot;%1&quot; could not be met. A map may exist all the same: try another seed, give the goal more tiles, or loosen the other goals.</source>
        <translation>목표 &quot;%1&quot;을(를) 이루지 못했습니다. 그래도 맵이 있을 수는 있습니다. 다른 시드를 쓰거나, 목표에 타일을 더 넣거나, 다른 목표를 느슨하게 하세요.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The map is %1 of its cells away from the mix.</source>
        <translation>맵은 칸의 %1만큼 배합과 다릅니다.</translation>
    </message>
    <message>
        <source>The map is %1 of its cells away from the shares of the weights or the example.</source>
        <translation>맵은 칸의 %1만큼 가중치나 예제의 비율과 다릅니다.</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>스케치</translation>
    </message>
    <message>
        <source>A sketch guides the Auto order, and the textbook orders take no guide. Choose Auto under Order.</source>
        <translation>스케치는 자동 순서만 이끕니다. 교과서 순서는 안내를 받지 않습니다. 순서에서 자동을 고르세요.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>sockets</source>
        <translation>소켓</translation>
    </message>
    <message>
        <source>Nothing fits the %1 face of &quot;%2&quot;. Correct its socket, allow a pair there, or leave it out.</source>
        <translation>&quot;%2&quot;의 %1 면에 맞는 것이 없습니다. 소켓을 고치거나, 그 자리에 쌍을 허용하거나, 모듈을 빼세요.</translation>
    </message>
    <message>
        <source>Nothing fits the bottom faces of these, so they stand only on the lowest floor: %1.</source>
        <translation>다음 모듈은 아랫면에 맞는 것이 없어 맨 아래층에만 놓입니다: %1.</translation>
    </message>
    <message>
        <source>No module is used.</source>
        <translation>사용하는 모듈이 없습니다.</translation>
    </message>
    <message>
        <source>Use at least one.</source>
        <translation>하나 이상 사용하세요.</translation>
    </message>
    <message>
        <source>There is no folder of 3D modules here.</source>
        <translation>여기에는 3D 모듈 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>Name one that has .vox, .gltf, .glb or .obj files.</source>
        <translation>.vox, .gltf, .glb, .obj 파일이 있는 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to lie outside the map, and no module that is used has that name.</source>
        <translation>맵 바깥에 &quot;%1&quot;을(를) 두도록 되어 있지만, 사용 중인 모듈에 그 이름이 없습니다.</translation>
    </message>
    <message>
        <source>Choose another, or use that module.</source>
        <translation>다른 것을 고르거나 그 모듈을 사용하세요.</translation>
    </message>
    <message>
        <source>The example is smaller than a cube of %1 voxels a side, or has more than %2 different ones.</source>
        <translation>예시가 한 변이 %1복셀인 정육면체보다 작거나, 서로 다른 정육면체가 %2개를 넘습니다.</translation>
    </message>
    <message>
        <source>Use a smaller pattern size, or less symmetry.</source>
        <translation>패턴 크기나 대칭을 줄이세요.</translation>
    </message>
    <message>
        <source>End it with one of %1.</source>
        <translation>이름을 %1 중 하나로 끝내세요.</translation>
    </message>
    <message>
        <source>That format is for 3D maps, and this one is flat.</source>
        <translation>3D 맵용 형식인데, 이 맵은 평면입니다.</translation>
    </message>
    <message>
        <source>That format is for flat maps, and this one is 3D.</source>
        <translation>평면 맵용 형식인데, 이 맵은 3D입니다.</translation>
    </message>
    <message>
        <source>Choose a smaller size, or export JSON.</source>
        <translation>크기를 줄이거나 JSON으로 내보내세요.</translation>
    </message>
    <message>
        <source>These modules are not made of voxels.</source>
        <translation>이 모듈은 복셀로 되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Export .glb or .gltf instead.</source>
        <translation>대신 .glb나 .gltf로 내보내세요.</translation>
    </message>
    <message>
        <source>The map has room for more than %1 voxels.</source>
        <translation>맵의 부피가 %1복셀을 넘습니다.</translation>
    </message>
    <message>
        <source>left out, since these rules are 3D</source>
        <translation>없는 항목(3D 규칙이므로)</translation>
    </message>
    <message>
        <source>Make it at least %1 cells each way.</source>
        <translation>각 방향으로 %1칸 이상이 되게 하세요.</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>크기 %1</translation>
    </message>
    <message>
        <source>The model needs the extension %1.</source>
        <translation>이 모델에는 %1 확장이 필요합니다.</translation>
    </message>
    <message>
        <source>Export it again without compression or extensions.</source>
        <translation>압축이나 확장 없이 다시 내보내세요.</translation>
    </message>
    <message>
        <source>At byte %1: %2</source>
        <translation>%1바이트 위치: %2</translation>
    </message>
    <message>
        <source>%1 bytes should follow, and %2 do. The file is cut short or damaged.</source>
        <translation>%1바이트가 이어져야 하는데 %2바이트뿐입니다. 파일이 잘렸거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>모델을 다시 내보내세요.</translation>
    </message>
    <message>
        <source>within its buffer, which has only %1 bytes and may be cut short</source>
        <translation>버퍼 안의 범위(버퍼가 %1바이트뿐이며 잘렸을 수 있음)</translation>
    </message>
    <message>
        <source>within its view, which has only %1 bytes</source>
        <translation>뷰 안의 범위(뷰가 %1바이트뿐임)</translation>
    </message>
    <message>
        <source>numbers below %1</source>
        <translation>%1보다 작은 수</translation>
    </message>
    <message>
        <source>a node that is used once, and at most %1 deep</source>
        <translation>한 번만 쓰이고 깊이가 %1 이하인 노드</translation>
    </message>
    <message>
        <source>an accessor of %1 elements</source>
        <translation>요소가 %1개인 접근자</translation>
    </message>
    <message>
        <source>Use fewer or simpler modules.</source>
        <translation>모듈을 줄이거나 더 단순하게 만드세요.</translation>
    </message>
    <message>
        <source>A vertex has a number that is not finite, or is over a million.</source>
        <translation>정점에 유한하지 않거나 백만을 넘는 수가 있습니다.</translation>
    </message>
    <message>
        <source>The kit has room for more than %1 voxels.</source>
        <translation>키트의 부피가 %1복셀을 넘습니다.</translation>
    </message>
    <message>
        <source>The kit&apos;s textures have more than %1 pixels.</source>
        <translation>키트의 텍스처가 %1픽셀을 넘습니다.</translation>
    </message>
    <message>
        <source>%1: Its texture is missing, so it has plain colours. Put the picture at %2.</source>
        <translation>%1: 텍스처가 없어 단색으로 보입니다. 그림을 %2에 두세요.</translation>
    </message>
    <message>
        <source>The kit has more than %1 vertices.</source>
        <translation>키트의 정점이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>%1: Its materials are missing, so it is grey. Put them at %2.</source>
        <translation>%1: 재질이 없어 회색으로 보입니다. 재질 파일을 %2에 두세요.</translation>
    </message>
    <message>
        <source>A face uses entry %1 of a list of %2. The file is cut short or damaged.</source>
        <translation>면이 %2개짜리 목록의 %1번 항목을 씁니다. 파일이 잘렸거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>The OBJ is cut short or damaged: %1</source>
        <translation>OBJ가 잘렸거나 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>The OBJ has no faces. It may be cut short.</source>
        <translation>OBJ에 면이 없습니다. 파일이 잘렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>This is not a rotation.</source>
        <translation>회전 값이 아닙니다.</translation>
    </message>
    <message>
        <source>This is not a MagicaVoxel file.</source>
        <translation>MagicaVoxel 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The file has no model.</source>
        <translation>파일에 모델이 없습니다.</translation>
    </message>
    <message>
        <source>The scene has room for more than %1 voxels.</source>
        <translation>장면의 부피가 %1복셀을 넘습니다.</translation>
    </message>
    <message>
        <source>Crop it.</source>
        <translation>잘라서 줄이세요.</translation>
    </message>
    <message>
        <source>A model is 1 to %1 voxels a side.</source>
        <translation>모델의 한 변은 1~%1복셀이어야 합니다.</translation>
    </message>
    <message>
        <source>Voxels come before their model&apos;s size.</source>
        <translation>복셀이 모델의 크기보다 먼저 나옵니다.</translation>
    </message>
    <message>
        <source>A voxel lies outside its model.</source>
        <translation>복셀이 모델 밖에 있습니다.</translation>
    </message>
    <message>
        <source>The scene&apos;s node %1 is missing, contains itself or is used too often.</source>
        <translation>장면의 %1번 노드가 없거나, 자신을 포함하거나, 너무 많이 쓰입니다.</translation>
    </message>
    <message>
        <source>Town (3D)</source>
        <translation>마을 (3D)</translation>
    </message>
    <message>
        <source>This is one module, and rules come from a kit.</source>
        <translation>이것은 모듈 하나이고, 규칙은 키트에서 나옵니다.</translation>
    </message>
    <message>
        <source>Name the folder that it is in.</source>
        <translation>이 파일이 든 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>Give each tile the path of a .glb, .gltf, .obj or .vox file.</source>
        <translation>각 타일에 .glb, .gltf, .obj, .vox 파일의 경로를 적으세요.</translation>
    </message>
    <message>
        <source>There are no models to read the edges off.</source>
        <translation>가장자리를 읽어 낼 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Tiles with no model of their own are shown as stand-ins.</source>
        <translation>자기 모델이 없는 타일은 대체 모양으로 보입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may no longer have &quot;%2&quot; %3. Undo allows it again.</source>
        <translation>이제 &quot;%1&quot;은(는) %3 &quot;%2&quot;을(를) 둘 수 없습니다. 실행 취소하면 다시 허용됩니다.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at %2 may not have &quot;%3&quot; %4, at %5.</source>
        <translation>%2의 &quot;%1&quot;은(는) %4(%5) &quot;%3&quot;을(를) 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>No %1 map obeys these rules; that is proved, whatever the seed.</source>
        <translation>이 규칙을 지키는 %1 맵은 없습니다. 시드와 상관없이 증명되었습니다.</translation>
    </message>
    <message>
        <source>Try more floors or other surroundings, or see which faces have no partner.</source>
        <translation>층을 늘리거나 바깥 규칙을 바꾸고, 짝이 없는 면이 있는지 살펴보세요.</translation>
    </message>
    <message>
        <source>to its east</source>
        <translation>동쪽에</translation>
    </message>
    <message>
        <source>to its west</source>
        <translation>서쪽에</translation>
    </message>
    <message>
        <source>to its south</source>
        <translation>남쪽에</translation>
    </message>
    <message>
        <source>to its north</source>
        <translation>북쪽에</translation>
    </message>
    <message>
        <source>on top of it</source>
        <translation>위층에</translation>
    </message>
    <message>
        <source>under it</source>
        <translation>아래층에</translation>
    </message>
    <message>
        <source>east</source>
        <translation>동쪽</translation>
    </message>
    <message>
        <source>west</source>
        <translation>서쪽</translation>
    </message>
    <message>
        <source>south</source>
        <translation>남쪽</translation>
    </message>
    <message>
        <source>north</source>
        <translation>북쪽</translation>
    </message>
    <message>
        <source>top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>What lies at %1 may not stand at that edge of the map.</source>
        <translation>%1에 있는 것은 맵의 그 가장자리에 놓일 수 없습니다.</translation>
    </message>
    <message>
        <source>Save it again as UTF-8.</source>
        <translation>UTF-8로 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Correct it in a text editor, and save it as UTF-8.</source>
        <translation>텍스트 편집기에서 고친 뒤 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>배합</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>키트</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>짝</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>소켓</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제 (%1)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>땅</translation>
    </message>
    <message>
        <source>The rules leave no room for %1. Check that its faces have partners, and that it suits the border and what lies below, above and around the map.</source>
        <translation>규칙에 %1이(가) 들어갈 자리가 없습니다. 각 면에 짝이 있는지, 테두리와 맵의 아래, 위, 둘레에 놓인 것에 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>The kit has no module called &quot;%1&quot; to stand others on.</source>
        <translation>다른 모듈을 올려놓을 &quot;%1&quot; 모듈이 키트에 없습니다.</translation>
    </message>
    <message>
        <source>Put its file back, or choose another.</source>
        <translation>그 파일을 되돌려 놓거나 다른 것을 고르세요.</translation>
    </message>
    <message>
        <source>The old map breaks the new rules. Undo brings both back.</source>
        <translation>이전 맵은 새 규칙에 어긋납니다. 실행 취소로 둘 다 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>No block of this sheet joins up in a known layout.</source>
        <translation>이 시트에는 알려진 배치로 이어지는 블록이 없습니다.</translation>
    </message>
    <message>
        <source>Lay one by hand, or use borders, labels or an example.</source>
        <translation>직접 놓거나 테두리, 라벨 또는 예제를 사용하세요.</translation>
    </message>
    <message>
        <source>A map can have %1 layers, in groups up to %2 deep.</source>
        <translation>맵에는 레이어를 %1개까지, 그룹은 %2단계까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove some layers or groups first.</source>
        <translation>먼저 레이어나 그룹을 몇 개 삭제하세요.</translation>
    </message>
    <message>
        <source>None of the map&apos;s layers has rules.</source>
        <translation>맵의 어느 레이어에도 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>&apos;tilewave rules&apos; makes rules from a source, and the editor gives a layer rules.</source>
        <translation>&apos;tilewave rules&apos;는 소스에서 규칙을 만들고, 편집기에서는 레이어에 규칙을 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>A 3D map has one layer, and a map is saved into one Tiled file.</source>
        <translation>3D 맵에는 레이어가 하나뿐이고, 맵 하나는 Tiled 파일 하나에 저장됩니다.</translation>
    </message>
    <message>
        <source>Click the layer to work on it by itself.</source>
        <translation>그 레이어만 따로 작업하려면 레이어를 클릭하세요.</translation>
    </message>
    <message>
        <source>Add one first.</source>
        <translation>먼저 하나를 추가하세요.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>The layer&apos;s rules lack &quot;%1&quot;.</source>
        <translation>레이어의 규칙에 &quot;%1&quot; 타일이 없습니다.</translation>
    </message>
    <message>
        <source>The layer is no longer in the map.</source>
        <translation>그 레이어는 이제 맵에 없습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked, so it stays as it is. Unlock it to change it.</source>
        <translation>&quot;%1&quot; 레이어는 잠겨 있어 그대로 둡니다. 바꾸려면 잠금을 해제하세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is solved together with &quot;%2&quot;, which is locked. Unlock that, or learn rules from the unlocked layers alone.</source>
        <translation>&quot;%1&quot; 레이어는 잠긴 &quot;%2&quot; 레이어와 함께 풀립니다. 그 잠금을 해제하거나, 잠기지 않은 레이어에서만 규칙을 배우세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no rules.</source>
        <translation>&quot;%1&quot; 레이어에는 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no tiles.</source>
        <translation>&quot;%1&quot; 레이어에는 타일이 없습니다.</translation>
    </message>
    <message>
        <source>A map needs a tile layer. Add another before you remove this one.</source>
        <translation>맵에는 타일 레이어가 필요합니다. 이것을 삭제하기 전에 다른 레이어를 추가하세요.</translation>
    </message>
    <message>
        <source>An infinite map has no size to change.</source>
        <translation>무한 맵에는 바꿀 크기가 없습니다.</translation>
    </message>
    <message>
        <source>Select the empty cells beside it, and fill them.</source>
        <translation>옆의 빈 칸을 선택해서 채우세요.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>1 to 10: how strongly a tile draws more of itself. The default is 2.5 for the island, and otherwise 1, which is none.</source>
        <translation>1에서 10: 타일이 같은 타일을 끌어들이는 정도입니다. 기본값은 섬이 2.5이고, 그 밖에는 효과가 없는 1입니다.</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>뭉치기</translation>
    </message>
    <message>
        <source>How strongly a tile draws more of itself. At 1 it has no effect.</source>
        <translation>타일이 같은 타일을 끌어당기는 정도입니다. 1이면 효과가 없습니다.</translation>
    </message>
    <message>
        <source>Make a map that tiles seamlessly.</source>
        <translation>이음매 없이 반복되는 맵을 만듭니다.</translation>
    </message>
    <message>
        <source>Terrains: about how many cells a lake or a forest is across.</source>
        <translation>지형: 호수나 숲의 대략적인 너비(칸)입니다.</translation>
    </message>
    <message>
        <source>Give up after this many choices, undone ones included. The default is a million plus 50 a cell.</source>
        <translation>되돌린 것을 포함해 이만큼 선택한 뒤 포기합니다. 기본값은 100만에 칸마다 50을 더한 값입니다.</translation>
    </message>
    <message>
        <source>The tiles form one piece</source>
        <translation>타일이 한 덩어리를 이룸</translation>
    </message>
    <message>
        <source>At least this many</source>
        <translation>적어도 이만큼</translation>
    </message>
    <message>
        <source>At most this many</source>
        <translation>많아도 이만큼</translation>
    </message>
    <message>
        <source>There are so many of them</source>
        <translation>개수가 정해져 있음</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>They lead from one cell to another</source>
        <translation>한 칸에서 다른 칸으로 이어짐</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV 파일</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>CSV로 내보내기(&amp;C)…</translation>
    </message>
    <message>
        <source>Write the cells as rows of numbers, or a list of 3D placements</source>
        <translation>칸을 숫자 행으로, 3D에서는 배치 목록으로 씁니다</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>바이너리 glTF</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>Export &amp;glTF…</source>
        <translation>glTF 내보내기(&amp;G)…</translation>
    </message>
    <message>
        <source>Write the 3D map for an engine or a modeller</source>
        <translation>엔진이나 모델링 도구에서 쓸 3D 맵을 씁니다</translation>
    </message>
    <message>
        <source>Tilewave maps</source>
        <translation>Tilewave 맵</translation>
    </message>
    <message>
        <source>Export &amp;JSON…</source>
        <translation>JSON으로 내보내기(&amp;J)…</translation>
    </message>
    <message>
        <source>Write the map&apos;s tiles and cells</source>
        <translation>맵의 타일과 칸을 저장합니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>A layer has more than %1 different tiles.</source>
        <translation>한 레이어에 서로 다른 타일이 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Export the map for Tiled, or as CSV.</source>
        <translation>맵을 Tiled용이나 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no map yet.</source>
        <translation>&quot;%1&quot; 레이어에는 아직 맵이 없습니다.</translation>
    </message>
    <message>
        <source>Generate it first.</source>
        <translation>먼저 생성하세요.</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 그림</translation>
    </message>
    <message>
        <source>&amp;Export PNG…</source>
        <translation>PNG로 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Write the map as a picture</source>
        <translation>맵을 그림으로 저장합니다</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Tilewave projects</source>
        <translation>Tilewave 프로젝트</translation>
    </message>
    <message>
        <source>Compiled rules</source>
        <translation>컴파일된 규칙</translation>
    </message>
    <message>
        <source>Export Rules for a Ga&amp;me…</source>
        <translation>게임용 규칙 내보내기(&amp;M)…</translation>
    </message>
    <message>
        <source>Write the layer&apos;s rules and settings, for a game to make maps from as it runs</source>
        <translation>게임이 실행 중에 맵을 만들 수 있도록 레이어의 규칙과 설정을 저장합니다</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 맵</translation>
    </message>
    <message>
        <source>Tiled JSON maps</source>
        <translation>Tiled JSON 맵</translation>
    </message>
    <message>
        <source>Export for &amp;Tiled…</source>
        <translation>Tiled용으로 내보내기(&amp;T)…</translation>
    </message>
    <message>
        <source>Write a map that Tiled and most engines open</source>
        <translation>Tiled와 대부분의 엔진이 여는 맵 쓰기</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Tiled용</translation>
    </message>
    <message>
        <source>MagicaVoxel models</source>
        <translation>MagicaVoxel 모델</translation>
    </message>
    <message>
        <source>Export &amp;Voxels…</source>
        <translation>복셀 내보내기(&amp;V)…</translation>
    </message>
    <message>
        <source>Write the 3D map for MagicaVoxel</source>
        <translation>MagicaVoxel에서 쓸 3D 맵을 씁니다</translation>
    </message>
    <message>
        <source>The map cannot be written as %1: %2.</source>
        <translation>맵을 %1 형식으로 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Keep it as %1, or save it again from Tiled first.</source>
        <translation>%1 형식으로 두거나, 먼저 Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>it has a picture stored inside it</source>
        <translation>안에 그림이 저장되어 있습니다</translation>
    </message>
    <message>
        <source>there is no place for the text in its &lt;%1&gt;</source>
        <translation>&lt;%1&gt; 안의 글을 담을 곳이 없습니다</translation>
    </message>
    <message>
        <source>its &lt;%1&gt; has more than one &lt;%2&gt;</source>
        <translation>&lt;%1&gt; 안에 &lt;%2&gt; 요소가 둘 이상 있습니다</translation>
    </message>
    <message>
        <source>there is no place for its &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 항목을 담을 곳이 없습니다</translation>
    </message>
    <message>
        <source>a &quot;%1&quot; in it has a control character</source>
        <translation>&quot;%1&quot; 항목에 제어 문자가 있습니다</translation>
    </message>
    <message>
        <source>of the size that &quot;width&quot; and &quot;height&quot; give</source>
        <translation>&quot;width&quot;와 &quot;height&quot;가 정한 크기</translation>
    </message>
    <message>
        <source>one that no other layer has</source>
        <translation>다른 레이어가 쓰지 않는 것</translation>
    </message>
    <message>
        <source>one generated layer, since the map is 3D</source>
        <translation>맵이 3D이므로 생성 레이어 하나</translation>
    </message>
    <message>
        <source>a list with a tile layer</source>
        <translation>타일 레이어가 있는 목록</translation>
    </message>
    <message>
        <source>the left, top, right and bottom cells of a map</source>
        <translation>맵의 왼쪽, 위, 오른쪽, 아래 칸</translation>
    </message>
    <message>
        <source>a cell of the map</source>
        <translation>맵 안의 칸</translation>
    </message>
    <message>
        <source>a list with a row of the same kind for each &quot;row&quot; of the layers</source>
        <translation>레이어의 각 &quot;row&quot;마다 같은 종류의 행이 있는 목록</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>of one picture a tile</source>
        <translation>타일마다 그림 하나가 든 것</translation>
    </message>
    <message>
        <source>3D modules</source>
        <translation>3D 모듈</translation>
    </message>
    <message>
        <source>of .vox, glTF or OBJ modules, as a 3D kit</source>
        <translation>.vox, glTF 또는 OBJ 모듈이 든 3D 키트</translation>
    </message>
    <message>
        <source>a built-in source</source>
        <translation>내장 소스</translation>
    </message>
    <message>
        <source>mxgmn tilesets</source>
        <translation>mxgmn 타일셋</translation>
    </message>
    <message>
        <source>an mxgmn tileset, with its pictures in the folder NAME</source>
        <translation>그림이 NAME 폴더에 있는 mxgmn 타일셋</translation>
    </message>
    <message>
        <source>Tilesets with edge ids</source>
        <translation>변 ID가 있는 타일셋</translation>
    </message>
    <message>
        <source>a tileset with edge ids</source>
        <translation>변 ID가 있는 타일셋</translation>
    </message>
    <message>
        <source>Tiled maps and tilesets</source>
        <translation>Tiled 맵과 타일셋</translation>
    </message>
    <message>
        <source>a Tiled map, as an example; or a Tiled tileset&apos;s Wang set</source>
        <translation>예제로 쓰는 Tiled 맵, 또는 Tiled 타일셋의 Wang 세트</translation>
    </message>
    <message>
        <source>Voxel examples</source>
        <translation>복셀 예제</translation>
    </message>
    <message>
        <source>a voxel example</source>
        <translation>복셀 예제</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>a sample; with --sheet a tile sheet; with --tile-size an example map</source>
        <translation>샘플. --sheet를 주면 타일 시트, --tile-size를 주면 예제 맵</translation>
    </message>
    <message>
        <source>Name a .tilewave project, a tileset or an example (.%1), a picture, a folder of pictures or of 3D modules, or a built-in source (%2).</source>
        <translation>.tilewave 프로젝트, 타일셋이나 예제(.%1), 그림, 그림이나 3D 모듈이 든 폴더, 또는 내장 소스(%2)를 지정하세요.</translation>
    </message>
    <message>
        <source>Projects, maps, tilesets and pictures (*.tilewave %1)</source>
        <translation>프로젝트, 맵, 타일셋, 그림 (*.tilewave %1)</translation>
    </message>
    <message>
        <source>Your changes to pairs and weights do not apply to these rules, and are gone. Undo brings them back.</source>
        <translation>짝과 가중치에 한 변경은 이 규칙에 맞지 않아 사라졌습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Pins, mix, sketch and goals for tiles that these rules lack are gone. Undo brings them back.</source>
        <translation>이 규칙에 없는 타일의 고정, 배합, 스케치, 목표는 사라졌습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Change Source</source>
        <translation>소스 변경</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is in a group that is locked, so it stays as it is. Unlock the group to change it.</source>
        <translation>&quot;%1&quot; 레이어는 잠긴 그룹 안에 있어 그대로 둡니다. 바꾸려면 그룹의 잠금을 해제하세요.</translation>
    </message>
    <message>
        <source>A smaller size would crop this layer, which is locked.</source>
        <translation>크기를 줄이면 잠겨 있는 이 레이어가 잘립니다.</translation>
    </message>
    <message>
        <source>Unlock it first.</source>
        <translation>먼저 잠금을 해제하세요.</translation>
    </message>
    <message>
        <source>Goals (%1 not met)</source>
        <translation>목표 (%1개 미달성)</translation>
    </message>
    <message>
        <source>The fill came out just as the map was, since the rules leave little choice there. Try a larger selection, patches or a Wang set.</source>
        <translation>규칙이 고를 여지를 거의 남기지 않아 채운 결과가 원래 맵과 같습니다. 더 넓은 선택 영역, 패치 또는 Wang 세트를 써 보세요.</translation>
    </message>
    <message>
        <source>auto, none, landscape or patches</source>
        <translation>auto, none, landscape 또는 patches</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>패치</translation>
    </message>
    <message>
        <source>What steers choices beyond the weights: none, landscape for terrains, or patches for examples. The default, auto, suits the source.</source>
        <translation>가중치 외에 선택을 이끄는 것: none, 지형에는 landscape, 예제에는 patches. 기본값 auto는 소스에 맞춥니다.</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>가이드</translation>
    </message>
    <message>
        <source>Patches: from 0, faithful to the example, to 100, inventive. The default is 50.</source>
        <translation>패치: 예제에 충실한 0부터 독창적인 100까지. 기본값은 50입니다.</translation>
    </message>
    <message>
        <source>Invention</source>
        <translation>독창성</translation>
    </message>
    <message>
        <source>From faithful, with large parts of the example, to inventive, with small ones.</source>
        <translation>예제의 큰 조각을 쓰는 충실함부터 작은 조각을 쓰는 독창성까지입니다.</translation>
    </message>
    <message>
        <source>an example as Tilewave saved it</source>
        <translation>Tilewave가 저장한 그대로의 예제</translation>
    </message>
    <message>
        <source>mix kept %1%, copied %2%</source>
        <translation>구성 유지 %1%, 복사 %2%</translation>
    </message>
    <message>
        <source>Much of this is a copy of the example. Raise the invention, or add another example.</source>
        <translation>많은 부분이 예제의 복사본입니다. 독창성을 높이거나 예제를 더 추가하세요.</translation>
    </message>
    <message>
        <source>This is plainer than the example. Try another seed, or draw in the example how its rivers, roads and walls end.</source>
        <translation>예제보다 단조롭습니다. 다른 시드를 써 보거나, 강과 길과 벽이 끝나는 모습을 예제에 그려 주세요.</translation>
    </message>
    <message>
        <source>The example has only %1 cells, so its maps will repeat it. Draw it at 20 x 20 or more, or add another. Show each thing with open ground all round it, and each shore or road with its corners and its ends.</source>
        <translation>예제가 %1칸뿐이어서 맵이 예제를 되풀이하게 됩니다. 20 x 20 이상으로 그리거나 예제를 더 추가하세요. 사물은 사방에 빈 땅을 두고, 물가와 길은 모퉁이와 끝까지 보여 주세요.</translation>
    </message>
    <message>
        <source>The old edge could not be carried on at the crossed cells (%1). Select round them and fill, or paint over them.</source>
        <translation>X 표시된 칸(%1개)에서는 기존 가장자리를 이어 갈 수 없었습니다. 그 둘레를 선택해 채우거나 덧칠하세요.</translation>
    </message>
    <message>
        <source>Let the Edge Change</source>
        <translation>가장자리 변경 허용</translation>
    </message>
    <message>
        <source>Add Empty Cells</source>
        <translation>빈 칸 추가</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>넓히기</translation>
    </message>
    <message>
        <source>At 1, the examples&apos; pairs add to the other rules. Patches, and N x N patterns, take the place of those.</source>
        <translation>1이면 예제의 쌍이 다른 규칙에 더해집니다. 패치와 N x N 패턴은 다른 규칙을 대신합니다.</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>사물</translation>
    </message>
    <message>
        <source>Nothing joins that to the cells round it, so it is put down as it is.</source>
        <translation>주변 칸과 이을 방법이 없어 그대로 놓습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile layer. Choose one in the Layers dock.</source>
        <translation>&quot;%1&quot; 레이어는 타일 레이어가 아닙니다. 레이어 패널에서 타일 레이어를 고르세요.</translation>
    </message>
    <message>
        <source>Choose a tile in the Sheet dock to paint with.</source>
        <translation>시트 패널에서 칠할 타일을 고르세요.</translation>
    </message>
    <message>
        <source>A 3D map has one layer.</source>
        <translation>3D 맵의 레이어는 하나입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an image layer, which only Tiled can copy.</source>
        <translation>&quot;%1&quot; 레이어는 이미지 레이어여서 Tiled에서만 복사할 수 있습니다.</translation>
    </message>
    <message>
        <source>A layer merges only into one of its own kind, directly beneath it in the same group.</source>
        <translation>레이어는 같은 그룹에서 바로 아래에 있는 같은 종류의 레이어에만 합칠 수 있습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is not an object layer.</source>
        <translation>&quot;%1&quot; 레이어는 오브젝트 레이어가 아닙니다.</translation>
    </message>
    <message>
        <source>The map has no ids left for objects.</source>
        <translation>맵에 오브젝트에 줄 ID가 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Give its objects lower ids in a text editor.</source>
        <translation>텍스트 편집기에서 오브젝트의 ID를 더 작은 수로 바꾸세요.</translation>
    </message>
    <message>
        <source>No seam in the selection breaks a rule.</source>
        <translation>선택 영역에 규칙을 어긴 이음매가 없습니다.</translation>
    </message>
    <message>
        <source>No way was found to mend those seams within the selection. Select more cells round them, or fill the selection.</source>
        <translation>선택 영역 안에서 그 이음매를 고칠 방법을 찾지 못했습니다. 주변 칸을 더 선택하거나 선택 영역을 채우세요.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부</translation>
    </message>
    <message>
        <source>Cells cannot be copied between a flat map and a 3D one.</source>
        <translation>평면 맵과 3D 맵 사이에서는 칸을 복사할 수 없습니다.</translation>
    </message>
    <message>
        <source>The map has changed since it was edited here, and no longer has the layer &quot;%1&quot;.</source>
        <translation>여기서 편집한 뒤로 맵이 바뀌어 &quot;%1&quot; 레이어가 없어졌습니다.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>A 3D map has one layer, and no tilesets or objects.</source>
        <translation>3D 맵은 레이어가 하나이고, 타일셋이나 오브젝트가 없습니다.</translation>
    </message>
    <message>
        <source>Start a flat map with File &gt; New Map.</source>
        <translation>파일 &gt; 새 맵으로 평면 맵을 시작하세요.</translation>
    </message>
    <message>
        <source>the row of one of the Tiled map&apos;s tile layers or object layers</source>
        <translation>Tiled 맵의 타일 레이어나 오브젝트 레이어의 행 번호</translation>
    </message>
    <message>
        <source>example</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>%1: %2% of the cells are empty, and nothing was learned from them. To get empty cells too, count empty as a tile.</source>
        <translation>%1: 칸의 %2%가 비어 있고, 빈 칸에서는 아무것도 배우지 않았습니다. 빈 칸도 얻으려면 빈 칸을 타일로 세세요.</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>타일 %1</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>타일셋 추가</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>오브젝트 삭제</translation>
    </message>
    <message>
        <source>Add Objects</source>
        <translation>오브젝트 추가</translation>
    </message>
    <message>
        <source>Show how the tiles go together, with a picture of a map or with the map that is open. Examples add up, and a tile&apos;s weight is how often it occurs. To draw an example in layers, press Paint a Map with It.</source>
        <translation>맵 그림이나 열려 있는 맵으로 타일이 어떻게 이어지는지 보여 주세요. 예시는 누적되고, 타일의 가중치는 나온 횟수입니다. 여러 레이어로 예시를 그리려면 &apos;이것으로 맵 그리기&apos;를 누르세요.</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>오브젝트 이동</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>돌리기</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>오브젝트 크기 조절</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Only a full map that keeps its rules can be repaired, and not one of patterns. Generate it again.</source>
        <translation>빈칸이 없고 규칙을 지키는 맵만 고칠 수 있으며, 패턴 맵은 고칠 수 없습니다. 다시 생성하세요.</translation>
    </message>
    <message>
        <source>A big tile is two or more cells that all have different tiles. Paint its parts, select just those, and try again.</source>
        <translation>큰 타일은 서로 다른 타일이 놓인 두 칸 이상입니다. 각 부분을 칠한 뒤 그 칸만 선택하고 다시 해 보세요.</translation>
    </message>
    <message>
        <source>A piece needs tiles of a tileset, in at most %1 x %1 cells and %2 layers.</source>
        <translation>조각에는 타일셋의 타일이 있어야 하며, 최대 %1 x %1칸, 레이어 %2개까지입니다.</translation>
    </message>
    <message>
        <source>Take a stamp from the sheet, or from layers that were drawn with it.</source>
        <translation>시트나 그 시트로 그린 레이어에서 스탬프를 가져오세요.</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 오브젝트</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; places nothing, or a layer that it puts things in is locked.</source>
        <translation>&quot;%1&quot; 레이어는 아무것도 배치하지 않거나, 배치할 레이어가 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no room for all that it should place (missing: %2). Ask for fewer, let them stand closer, or give them more ground.</source>
        <translation>&quot;%1&quot; 레이어에 모두 배치할 자리가 없습니다(부족: %2). 개수나 간격을 줄이거나, 놓일 땅을 늘리세요.</translation>
    </message>
    <message>
        <source>The stamp</source>
        <translation>스탬프</translation>
    </message>
    <message>
        <source>It shows no straight road and bend, one cell wide.</source>
        <translation>한 칸 너비의 곧은 길과 굽은 길이 보이지 않습니다.</translation>
    </message>
    <message>
        <source>Drag over all the tiles of one road in the Sheet dock, and no others.</source>
        <translation>시트에서 한 종류의 길 타일만 모두 드래그하세요.</translation>
    </message>
    <message>
        <source>A bridge is one to three tiles in a row or a column.</source>
        <translation>다리는 가로나 세로로 놓인 타일 1~3개입니다.</translation>
    </message>
    <message>
        <source>Drag over its start, middle and end in the Sheet dock.</source>
        <translation>시트에서 다리의 시작, 가운데, 끝을 드래그하세요.</translation>
    </message>
    <message>
        <source>auto, continent, archipelago, lakes or caves</source>
        <translation>auto, continent, archipelago, lakes 또는 caves</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>대륙</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>군도</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>호수</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>동굴</translation>
    </message>
    <message>
        <source>Terrains: continent, archipelago, lakes or caves.</source>
        <translation>지형: continent, archipelago, lakes 또는 caves.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>How the water, or the border&apos;s terrain, lies in the map</source>
        <translation>물이나 테두리 지형이 맵에 놓이는 방식</translation>
    </message>
    <message>
        <source>At least this far apart</source>
        <translation>최소 간격</translation>
    </message>
    <message>
        <source>No two of them are close</source>
        <translation>서로 가까이 있지 않음</translation>
    </message>
    <message>
        <source>%1: at least %2 apart</source>
        <translation>%1: 간격 %2 이상</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>far enough apart</source>
        <translation>충분히 떨어져 있음</translation>
    </message>
    <message>
        <source>too close: %1</source>
        <translation>너무 가까움: %1</translation>
    </message>
    <message>
        <source>left and right</source>
        <translation>좌우</translation>
    </message>
    <message>
        <source>top and bottom</source>
        <translation>상하</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>상하좌우</translation>
    </message>
    <message>
        <source>The map is its own mirror image</source>
        <translation>맵이 대칭임</translation>
    </message>
    <message>
        <source>Mirrored %2</source>
        <translation>%2 대칭</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>일치함</translation>
    </message>
    <message>
        <source>cells that differ: %1</source>
        <translation>다른 칸: %1</translation>
    </message>
    <message>
        <source>They form so many rooms or lakes</source>
        <translation>방이나 호수의 개수</translation>
    </message>
    <message>
        <source>%1: %2 to %3 regions</source>
        <translation>%1: 영역 %2~%3개</translation>
    </message>
    <message>
        <source>%1: %2 to %3 rooms</source>
        <translation>%1: 방 %2~%3개</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>regions: %1</source>
        <translation>영역: %1</translation>
    </message>
    <message>
        <source>Each room or lake is so large</source>
        <translation>방이나 호수의 크기</translation>
    </message>
    <message>
        <source>%1: regions of %2 to %3 cells</source>
        <translation>%1: %2~%3칸 크기의 영역</translation>
    </message>
    <message>
        <source>%1: rooms of %2 to %3 cells</source>
        <translation>%1: %2~%3칸 크기의 방</translation>
    </message>
    <message>
        <source>all of that size</source>
        <translation>모두 그 크기임</translation>
    </message>
    <message>
        <source>of another size: %1</source>
        <translation>크기가 다른 것: %1</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>북동</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>남동</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>남서</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>북서</translation>
    </message>
    <message>
        <source>No tiles lead from &quot;%1&quot; to &quot;%2&quot;, so a landscape leaves the first out. Draw that transition, or use it on a layer of its own.</source>
        <translation>&quot;%1&quot;에서 &quot;%2&quot;(으)로 이어지는 타일이 없어 앞의 지형은 풍경에서 빠집니다. 전환 타일을 그리거나 별도 레이어에서 쓰세요.</translation>
    </message>
    <message>
        <source>No tile has &quot;%1&quot; in &quot;%2&quot; at just these corners: %3. A landscape does without them.</source>
        <translation>&quot;%2&quot; 안에서 다음 모서리에만 &quot;%1&quot;이(가) 있는 타일이 없습니다: %3. 풍경은 이 타일 없이 만들어집니다.</translation>
    </message>
    <message>
        <source>The layers that place things have more than %1 different tiles.</source>
        <translation>배치 레이어에 서로 다른 타일이 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Move what was drawn by hand to other layers.</source>
        <translation>손으로 그린 것을 다른 레이어로 옮기세요.</translation>
    </message>
    <message>
        <source>Kingdom</source>
        <translation>왕국</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>지하 묘지</translation>
    </message>
    <message>
        <source>the row of an object layer for markers, and otherwise of a tile layer</source>
        <translation>마커는 오브젝트 레이어의 행, 그 밖에는 타일 레이어의 행</translation>
    </message>
    <message>
        <source>a list of every tile that the rule has</source>
        <translation>규칙에 쓰인 모든 타일의 목록</translation>
    </message>
    <message>
        <source>a rule with whole pieces, that has all that its result names</source>
        <translation>조각이 온전하고 결과가 가리키는 것을 모두 가진 규칙</translation>
    </message>
    <message>
        <source>left out, since these tiles are not a Wang set</source>
        <translation>생략(이 타일들은 Wang 세트가 아님)</translation>
    </message>
    <message>
        <source>a list of two or more different tiles</source>
        <translation>서로 다른 타일 두 개 이상의 목록</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, %2부터 %3까지</translation>
    </message>
    <message>
        <source>Change Design</source>
        <translation>디자인 변경</translation>
    </message>
    <message>
        <source>The map has no road layer. Add one with Layer &gt; New &gt; Road Layer.</source>
        <translation>맵에 길 레이어가 없습니다. 레이어 &gt; 새로 만들기 &gt; 길 레이어로 추가하세요.</translation>
    </message>
    <message>
        <source>Add a Route</source>
        <translation>경로 추가</translation>
    </message>
    <message>
        <source>Remove a Route</source>
        <translation>경로 제거</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>디자인</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; finds no way to %2 (places cut off: %3). Clear a way, let it go on more kinds of ground, or bridge the water.</source>
        <translation>&quot;%1&quot; 레이어가 %2(으)로 가는 길을 찾지 못했습니다(고립된 곳: %3). 길을 터 주거나, 지날 수 있는 땅을 늘리거나, 다리를 놓으세요.</translation>
    </message>
    <message>
        <source>The map has been resized elsewhere, from %1 to %2, so the cells that were edited here may no longer be in their places.</source>
        <translation>다른 곳에서 맵 크기가 %1에서 %2(으)로 바뀌어, 여기서 편집한 칸이 제자리에 있지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The cell %1 of the layer &quot;%2&quot; has been changed both here and elsewhere.</source>
        <translation>&quot;%2&quot; 레이어의 %1 칸이 여기와 다른 곳에서 모두 바뀌었습니다.</translation>
    </message>
    <message>
        <source>This run reads that file, and would replace it.</source>
        <translation>이번 실행에서 읽는 파일을 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Write to another name, or give --force.</source>
        <translation>다른 이름으로 쓰거나 --force를 지정하세요.</translation>
    </message>
    <message>
        <source>A face has more than 255 corners.</source>
        <translation>꼭짓점이 255개보다 많은 면이 있습니다.</translation>
    </message>
    <message>
        <source>No cell uses it, so the map opens without it.</source>
        <translation>이를 쓰는 칸이 없으므로 빼고 맵을 엽니다.</translation>
    </message>
    <message>
        <source>Such cells are kept, and drawn empty.</source>
        <translation>이런 칸은 보존되며 빈칸으로 그려집니다.</translation>
    </message>
    <message>
        <source>That failed because of a fault in Tilewave (%1). Your work is as it was.</source>
        <translation>Tilewave의 결함으로 실패했습니다(%1). 작업한 내용은 그대로입니다.</translation>
    </message>
    <message>
        <source>The marker at %1 in the layer &quot;%2&quot; cannot be walked to. Move it, or clear a way.</source>
        <translation>레이어 &quot;%2&quot;의 %1에 있는 표식까지 걸어갈 수 없습니다. 표식을 옮기거나 길을 내세요.</translation>
    </message>
    <message>
        <source>The map no longer has the layer %1, so what was edited there is now a layer of its own. Merge it into the layer that it belongs to.</source>
        <translation>맵에 레이어 %1이(가) 더는 없어서, 거기서 편집한 내용을 별도의 레이어로 두었습니다. 알맞은 레이어에 합치세요.</translation>
    </message>
    <message>
        <source>A file that the project needs cannot be read. The editor offers to find it.</source>
        <translation>프로젝트에 필요한 파일을 읽을 수 없습니다. 편집기에서 열면 그 파일을 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>The map has at least %1 modules, and a glTF file may have %2.</source>
        <translation>맵의 모듈이 %1개 이상인데, glTF 파일에는 %2개까지만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is left out of this model, and of any other that has it.</source>
        <translation>%1: 이 모델과, 같은 기능을 쓰는 다른 모델에서 &quot;%2&quot;은(는) 빠집니다.</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller size.</source>
        <translation>메모리가 부족합니다. 더 작은 크기를 고르세요.</translation>
    </message>
    <message>
        <source>A file that the project needs cannot be read, so only a part of the map is shown. %1</source>
        <translation>프로젝트에 필요한 파일을 읽을 수 없어 맵의 일부만 보입니다. %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>What steers choices beyond the weights. Landscape lays out land and sea, and Patches makes the map of parts of the example.</source>
        <translation>가중치 외에 선택을 이끄는 것입니다. 지형은 땅과 바다를 배치하고, 패치는 예제의 부분들로 맵을 만듭니다.</translation>
    </message>
    <message>
        <source>A lesson on autotiling has no run to show.</source>
        <translation>자동 타일 수업에는 보여 줄 실행이 없습니다.</translation>
    </message>
    <message>
        <source>It has a worksheet and an answer key.</source>
        <translation>학습지와 정답지는 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>The run has %1 steps, and the limit is %2 frames.</source>
        <translation>실행이 %1단계인데, 프레임은 %2장까지만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Cross them out.</source>
        <translation>해당하는 것을 지우세요.</translation>
    </message>
    <message>
        <source>Ring one such cell.</source>
        <translation>그런 칸 하나에 동그라미를 치세요.</translation>
    </message>
    <message>
        <source>Up is 1, and each step clockwise doubles that: up right 2, right 4, and so on. A corner counts only if both its sides are land.</source>
        <translation>위가 1이고, 시계 방향으로 갈 때마다 두 배가 됩니다. 오른쪽 위 2, 오른쪽 4와 같은 식입니다. 모서리는 양옆이 모두 땅일 때만 셉니다.</translation>
    </message>
    <message>
        <source>Up is 1, right 2, down 4 and left 8.</source>
        <translation>위 1, 오른쪽 2, 아래 4, 왼쪽 8입니다.</translation>
    </message>
    <message>
        <source>The grey cells are land. Write in each the sum of its land neighbours. %1</source>
        <translation>회색 칸은 땅입니다. 칸마다 땅인 이웃의 값을 더해 쓰세요. %1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>Wave Function Collapse</source>
        <translation>파동 함수 붕괴</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>정답지</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>이름: %1</translation>
    </message>
    <message>
        <source>A decided cell has one large tile. An open one shows its options, or their number.</source>
        <translation>확정된 칸에는 큰 타일이 하나 있습니다. 미정 칸에는 후보나 후보의 수가 있습니다.</translation>
    </message>
    <message>
        <source>Two patterns may be neighbours if they agree where they overlap.</source>
        <translation>겹치는 부분이 같은 두 패턴은 이웃할 수 있습니다.</translation>
    </message>
    <message>
        <source>Each of the %1 tiles has a list, for each side, of those that may touch it there.</source>
        <translation>타일 %1개마다, 각 변에 맞닿을 수 있는 타일의 목록이 있습니다.</translation>
    </message>
    <message>
        <source>A tile may touch itself, and those beside it here: %1.</source>
        <translation>같은 타일끼리, 그리고 여기서 바로 옆에 있는 타일끼리 맞닿을 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>%1 may touch %2.</source>
        <translation>%1 옆에는 %2만 올 수 있습니다.</translation>
    </message>
    <message>
        <source>Pick the open cell with the least entropy.</source>
        <translation>엔트로피가 가장 낮은 미정 칸을 고른다.</translation>
    </message>
    <message>
        <source>Pick the open cell with the fewest options.</source>
        <translation>후보가 가장 적은 미정 칸을 고른다.</translation>
    </message>
    <message>
        <source>Pick the first open cell.</source>
        <translation>첫 번째 미정 칸을 고른다.</translation>
    </message>
    <message>
        <source>At a dead end, stop.</source>
        <translation>모순이 생기면 멈춘다.</translation>
    </message>
    <message>
        <source>At a dead end, start again.</source>
        <translation>모순이 생기면 처음부터 다시 한다.</translation>
    </message>
    <message>
        <source>At a dead end, take a choice back.</source>
        <translation>모순이 생기면 선택을 무른다.</translation>
    </message>
    <message>
        <source>At a dead end, redo the cells round it.</source>
        <translation>모순이 생기면 둘레의 칸을 다시 푼다.</translation>
    </message>
    <message>
        <source>At a dead end, give that cell up.</source>
        <translation>모순이 생기면 그 칸을 포기한다.</translation>
    </message>
    <message>
        <source>Give every cell every option.</source>
        <translation>모든 칸에 모든 후보를 준다.</translation>
    </message>
    <message>
        <source>Collapse it to one option.</source>
        <translation>그 칸을 후보 하나로 확정한다.</translation>
    </message>
    <message>
        <source>Propagate: strike out all that no longer fits.</source>
        <translation>전파: 더는 맞지 않는 후보를 모두 지운다.</translation>
    </message>
    <message>
        <source>Strike out what does not fit beside it.</source>
        <translation>바로 옆에서 맞지 않는 후보를 지운다.</translation>
    </message>
    <message>
        <source>Repeat from 2 until no cell is open.</source>
        <translation>미정 칸이 없을 때까지 2부터 되풀이한다.</translation>
    </message>
    <message>
        <source>Each side has a label, read clockwise. Two sides fit if one label is the other reversed.</source>
        <translation>변마다 시계 방향으로 읽는 라벨이 있습니다. 한 라벨이 다른 라벨을 뒤집은 것이면 두 변이 맞습니다.</translation>
    </message>
    <message>
        <source>Each side has a label, and the labels say which sides fit.</source>
        <translation>변마다 라벨이 있고, 라벨이 어느 변끼리 맞는지 정합니다.</translation>
    </message>
    <message>
        <source>The board wraps, so opposite edges touch.</source>
        <translation>판이 이어져 있어서 맞은편 가장자리끼리 맞닿습니다.</translation>
    </message>
    <message>
        <source>Coherence %1</source>
        <translation>뭉치기 %1</translation>
    </message>
    <message>
        <source>Full propagation</source>
        <translation>끝까지 전파</translation>
    </message>
    <message>
        <source>Direct neighbours only</source>
        <translation>바로 옆 이웃만</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>멈추기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>백트래킹</translation>
    </message>
    <message>
        <source>Repair locally</source>
        <translation>주변만 고치기</translation>
    </message>
    <message>
        <source>Go on with Error tiles</source>
        <translation>오류 타일로 계속</translation>
    </message>
    <message>
        <source>Run A</source>
        <translation>실행 A</translation>
    </message>
    <message>
        <source>Run B</source>
        <translation>실행 B</translation>
    </message>
    <message>
        <source>%1: A lesson has no field &quot;%2&quot;, so it is ignored. Did you mean &quot;%3&quot;?</source>
        <translation>%1: 수업에는 &quot;%2&quot; 필드가 없어서 무시합니다. &quot;%3&quot;을(를) 쓰려던 것인가요?</translation>
    </message>
    <message>
        <source>%1 has just been chosen for %2. Which options will %3 have lost when nothing more changes?</source>
        <translation>방금 %2에 %1을(를) 골랐습니다. 전파가 끝나면 %3에서 어떤 후보가 사라질까요?</translation>
    </message>
    <message>
        <source>The open cell with the fewest options is decided next. Which could that be?</source>
        <translation>후보가 가장 적은 미정 칸을 다음에 확정합니다. 어느 칸일까요?</translation>
    </message>
    <message>
        <source>The open cell whose weights have the least entropy is decided next. Which could that be?</source>
        <translation>가중치의 엔트로피가 가장 낮은 미정 칸을 다음에 확정합니다. 어느 칸일까요?</translation>
    </message>
    <message>
        <source>The first open cell in reading order is decided next. Which is that?</source>
        <translation>읽는 순서로 첫 번째인 미정 칸을 다음에 확정합니다. 어느 칸일까요?</translation>
    </message>
    <message>
        <source>%1 No open cell comes before it.</source>
        <translation>%1 이보다 앞서는 미정 칸은 없습니다.</translation>
    </message>
    <message>
        <source>It is a tie, so any of these is right: %1. The seed picks %2.</source>
        <translation>동점이므로 다음 중 어느 것이든 정답입니다: %1. 시드가 고르는 칸은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1에서 사라지는 것은 %2입니다.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>정답입니다.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>아쉽습니다.</translation>
    </message>
    <message>
        <source>%1 is not open.</source>
        <translation>%1은(는) 미정 칸이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 has %2 options.</source>
        <translation>%1의 후보는 %2개입니다.</translation>
    </message>
    <message>
        <source>%1 has %2 bits.</source>
        <translation>%1의 엔트로피는 %2비트입니다.</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <translation>%1은(는) 미정 칸입니다.</translation>
    </message>
    <message>
        <source>%1 goes too.</source>
        <translation>%1도 사라집니다.</translation>
    </message>
    <message>
        <source>%1 stays: no neighbour rules it out.</source>
        <translation>%1은(는) 남습니다. 막는 이웃이 없습니다.</translation>
    </message>
    <message>
        <source>But a guide is steering, so the chances differ from cell to cell.</source>
        <translation>다만 가이드가 이끌고 있어서 칸마다 확률이 다릅니다.</translation>
    </message>
    <message>
        <source>%3 was chosen for %2, which rules out %1 there.</source>
        <translation>%2에 %3을(를) 골랐으므로, 거기에 %1은(는) 올 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 went from %2: the rules allow nothing in %3.</source>
        <translation>%2에서 %1이(가) 사라졌습니다. 규칙상 %3에 올 수 있는 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 went from %2: %3 is %4, and they cannot touch.</source>
        <translation>%2에서 %1이(가) 사라졌습니다. %3이 %4인데, 서로 맞닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 went from %2: that needs %3 to be %4, which it could no longer be.</source>
        <translation>%2에서 %1이(가) 사라졌습니다. %3이 %4이어야 하는데, 더는 그럴 수 없었습니다.</translation>
    </message>
    <message>
        <source>It is a tie among %1 cells, which the seed breaks.</source>
        <translation>%1칸이 동점이어서 시드로 정합니다.</translation>
    </message>
    <message>
        <source>The order counts the entropy of the weights alone.</source>
        <translation>순서를 정할 때는 가중치만의 엔트로피를 씁니다.</translation>
    </message>
    <message>
        <source>This map was worked out first, and the steps lead to it.</source>
        <translation>이 맵은 미리 계산해 두었고, 각 단계는 그 맵을 따라갑니다.</translation>
    </message>
    <message>
        <source>The mix is steering the dice.</source>
        <translation>배합이 주사위를 이끌고 있습니다.</translation>
    </message>
    <message>
        <source>The guide is steering that cell towards %1.</source>
        <translation>가이드가 그 칸을 %1 쪽으로 이끌고 있습니다.</translation>
    </message>
    <message>
        <source>The plan has %1 for %2.</source>
        <translation>계획에 따라 %2에 %1을(를) 놓습니다.</translation>
    </message>
    <message>
        <source>Further steps: %1.</source>
        <translation>남은 단계: %1개.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>타일 %1개</translation>
    </message>
    <message>
        <source>%1 patterns</source>
        <translation>패턴 %1개</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>스도쿠</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>도로</translation>
    </message>
    <message>
        <source>A road layer&apos;s tiles have four sides, and hexagons have six.</source>
        <translation>도로 레이어의 타일은 변이 네 개인데, 육각형은 여섯 개입니다.</translation>
    </message>
    <message>
        <source>Give the roads to the rules, and join them with a goal.</source>
        <translation>도로를 규칙에 넣고 목표로 이어 주세요.</translation>
    </message>
    <message>
        <source>Irregular quads take no tilesets, objects or pieces.</source>
        <translation>불규칙 사각형에는 타일셋, 오브젝트, 조각을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose another grid in Settings.</source>
        <translation>설정에서 다른 격자를 고르세요.</translation>
    </message>
    <message>
        <source>A storey needs a floor above it for its roof. Give the map more floors, under Settings.</source>
        <translation>층을 올리려면 그 위에 지붕이 들어갈 층이 필요합니다. 설정에서 맵의 층수를 늘리세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes nearest to fitting there.</source>
        <translation>그 자리에는 &quot;%1&quot;이(가) 가장 가깝게 맞습니다.</translation>
    </message>
    <message>
        <source>A worksheet&apos;s cells are squares.</source>
        <translation>학습지의 칸은 정사각형입니다.</translation>
    </message>
    <message>
        <source>Choose the square grid, or export frames.</source>
        <translation>정사각형 격자를 고르거나 프레임을 내보내세요.</translation>
    </message>
    <message>
        <source>the cell %1</source>
        <translation>칸 %1</translation>
    </message>
    <message>
        <source>The bent modules have %1 triangles, and a glTF file may have %2.</source>
        <translation>휘어진 모듈의 삼각형이 %1개인데, glTF 파일에는 %2개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The map has no layer with rules.</source>
        <translation>맵에 규칙이 있는 레이어가 없습니다.</translation>
    </message>
    <message>
        <source>Add one, or export PNG.</source>
        <translation>하나 추가하거나 PNG로 내보내세요.</translation>
    </message>
    <message>
        <source>Export the map as PNG, JSON or glTF.</source>
        <translation>맵을 PNG, JSON 또는 glTF로 내보내세요.</translation>
    </message>
    <message>
        <source>Voxels fit only a grid of squares.</source>
        <translation>복셀은 정사각형 격자에만 맞습니다.</translation>
    </message>
    <message>
        <source>Export glTF instead.</source>
        <translation>대신 glTF로 내보내세요.</translation>
    </message>
    <message>
        <source>a multiple of &quot;columns&quot;</source>
        <translation>&quot;columns&quot;의 배수</translation>
    </message>
    <message>
        <source>a side that these tiles have</source>
        <translation>이 타일에 있는 변</translation>
    </message>
    <message>
        <source>a grid that Tiled has</source>
        <translation>Tiled에 있는 격자</translation>
    </message>
    <message>
        <source>Land can be drawn on squares, on an isometric grid, or with the built-in coast on hexagons.</source>
        <translation>땅은 정사각형과 아이소메트릭 격자에 그릴 수 있고, 육각형에는 내장 해안으로 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose one of those.</source>
        <translation>그중 하나를 고르세요.</translation>
    </message>
    <message>
        <source>Strategy map (hexagons)</source>
        <translation>전략 맵 (육각형)</translation>
    </message>
    <message>
        <source>These tiles have a grid of their own.</source>
        <translation>이 타일에는 정해진 격자가 있습니다.</translation>
    </message>
    <message>
        <source>Leave the grid as it is.</source>
        <translation>격자를 그대로 두세요.</translation>
    </message>
    <message>
        <source>Irregular quads have no north, so their tiles must fit alike however they are turned.</source>
        <translation>불규칙 사각형에는 북쪽이 없으므로, 타일이 어떻게 돌아가도 똑같이 맞아야 합니다.</translation>
    </message>
    <message>
        <source>Let all the tiles turn, or choose another grid.</source>
        <translation>모든 타일이 회전하게 하거나 다른 격자를 고르세요.</translation>
    </message>
    <message>
        <source>Only a picture of square tiles can be cut into an example.</source>
        <translation>정사각형 타일로 된 그림만 예제로 자를 수 있습니다.</translation>
    </message>
    <message>
        <source>Paint the example here, or learn from a Tiled map.</source>
        <translation>여기서 예제를 그리거나 Tiled 맵에서 배우세요.</translation>
    </message>
    <message>
        <source>Autotile layouts are for square tiles.</source>
        <translation>자동 타일 배치는 정사각형 타일용입니다.</translation>
    </message>
    <message>
        <source>Match these by their borders, or label their sides.</source>
        <translation>테두리로 맞추거나 변에 라벨을 붙이세요.</translation>
    </message>
    <message>
        <source>%1: On this grid an example teaches only which tiles touch, so patterns and kept edges are not used.</source>
        <translation>%1: 이 격자에서는 예제가 어떤 타일이 맞닿는지만 가르치므로, 패턴과 유지할 가장자리는 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>that part of the town&apos;s shape at %1</source>
        <translation>%1에 있는 마을 모양</translation>
    </message>
    <message>
        <source>Patterns and patches need cells in plain rows and columns.</source>
        <translation>패턴과 패치에는 반듯한 행과 열로 놓인 칸이 필요합니다.</translation>
    </message>
    <message>
        <source>Use a pattern size of 1, or the square or the isometric grid.</source>
        <translation>패턴 크기를 1로 하거나, 정사각형 또는 아이소메트릭 격자를 쓰세요.</translation>
    </message>
    <message>
        <source>Staggered columns wrap only if there is an even number of them.</source>
        <translation>엇갈린 열은 개수가 짝수일 때만 이어집니다.</translation>
    </message>
    <message>
        <source>Staggered rows wrap only if there is an even number of them.</source>
        <translation>엇갈린 행은 개수가 짝수일 때만 이어집니다.</translation>
    </message>
    <message>
        <source>Change the size by one, or turn wrapping off.</source>
        <translation>크기를 하나 바꾸거나 이어 붙이기를 끄세요.</translation>
    </message>
    <message>
        <source>Irregular quads do not wrap.</source>
        <translation>불규칙 사각형은 가장자리가 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>Turn wrapping off, or choose another grid.</source>
        <translation>이어 붙이기를 끄거나 다른 격자를 고르세요.</translation>
    </message>
    <message>
        <source>A map of irregular quads may be at most %1 cells a side.</source>
        <translation>불규칙 사각형 맵은 한 변이 최대 %1칸입니다.</translation>
    </message>
    <message>
        <source>A map on this grid cannot be its own mirror image.</source>
        <translation>이 격자의 맵은 자신의 거울상이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>Remove that goal, or choose another grid.</source>
        <translation>그 목표를 지우거나 다른 격자를 고르세요.</translation>
    </message>
    <message>
        <source>These rules are for cells of another shape than the grid&apos;s (%1).</source>
        <translation>이 규칙은 격자(%1)와 모양이 다른 칸을 위한 것입니다.</translation>
    </message>
    <message>
        <source>Choose rules and a grid that suit each other.</source>
        <translation>서로 맞는 규칙과 격자를 고르세요.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>정사각형</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>아이소메트릭</translation>
    </message>
    <message>
        <source>Staggered rows</source>
        <translation>엇갈린 행</translation>
    </message>
    <message>
        <source>Staggered columns</source>
        <translation>엇갈린 열</translation>
    </message>
    <message>
        <source>Pointy hexagons</source>
        <translation>뾰족한 육각형</translation>
    </message>
    <message>
        <source>Flat hexagons</source>
        <translation>납작한 육각형</translation>
    </message>
    <message>
        <source>Irregular quads</source>
        <translation>불규칙 사각형</translation>
    </message>
    <message>
        <source>on its lower left</source>
        <translation>왼쪽 아래에</translation>
    </message>
    <message>
        <source>on its upper right</source>
        <translation>오른쪽 위에</translation>
    </message>
    <message>
        <source>on its lower right</source>
        <translation>오른쪽 아래에</translation>
    </message>
    <message>
        <source>on its upper left</source>
        <translation>왼쪽 위에</translation>
    </message>
    <message>
        <source>to its south-west</source>
        <translation>남서쪽에</translation>
    </message>
    <message>
        <source>to its north-east</source>
        <translation>북동쪽에</translation>
    </message>
    <message>
        <source>to its south-east</source>
        <translation>남동쪽에</translation>
    </message>
    <message>
        <source>to its north-west</source>
        <translation>북서쪽에</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>남-서</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>북-동</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>남-동</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>북-서</translation>
    </message>
    <message>
        <source>The shape of the cells. All the layers of a map share it.</source>
        <translation>칸의 모양입니다. 맵의 모든 레이어가 함께 씁니다.</translation>
    </message>
    <message>
        <source>Lay the quads out another way</source>
        <translation>사각형을 다르게 배치합니다</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>다르게</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>육각형</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>마름모</translation>
    </message>
    <message>
        <source>Tiles are</source>
        <translation>타일 모양</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>A hexagon is flat if its box is wider than it is high, and otherwise pointy.</source>
        <translation>육각형은 상자의 너비가 높이보다 크면 납작하고, 아니면 뾰족합니다.</translation>
    </message>
    <message>
        <source>The height of a hexagon or a diamond, in pixels</source>
        <translation>육각형이나 마름모의 높이 (픽셀)</translation>
    </message>
    <message>
        <source>Add a Storey</source>
        <translation>층 올리기</translation>
    </message>
    <message>
        <source>Remove a Storey</source>
        <translation>층 없애기</translation>
    </message>
    <message>
        <source>Add Water</source>
        <translation>물 넣기</translation>
    </message>
    <message>
        <source>Remove Water</source>
        <translation>물 없애기</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is larger than a cell, so it has no weight. Give it one under Sockets to use it.</source>
        <translation>%1: &quot;%2&quot;은(는) 칸보다 커서 가중치가 없습니다. 쓰려면 소켓에서 가중치를 주세요.</translation>
    </message>
    <message>
        <source>That is off the map. Extend the map under Settings to build there.</source>
        <translation>맵 바깥입니다. 그곳에 지으려면 설정에서 맵을 넓히세요.</translation>
    </message>
    <message>
        <source>Take that change back where it was made, or save the map under another name.</source>
        <translation>그 변경을 한 곳에서 되돌리거나, 맵을 다른 이름으로 저장하세요.</translation>
    </message>
    <message>
        <source>%1 has no irregular quads.</source>
        <translation>%1에는 불규칙 사각형이 없습니다.</translation>
    </message>
    <message>
        <source>Godot scenes</source>
        <translation>Godot 씬</translation>
    </message>
    <message>
        <source>Export for Go&amp;dot…</source>
        <translation>Godot용으로 내보내기(&amp;D)…</translation>
    </message>
    <message>
        <source>Write a Godot 4 scene, with its TileSet</source>
        <translation>TileSet과 함께 Godot 4 씬을 씁니다</translation>
    </message>
    <message>
        <source>A level for LDtk may have %1 cells.</source>
        <translation>LDtk용 레벨은 %1칸까지 가능합니다.</translation>
    </message>
    <message>
        <source>Crop the map.</source>
        <translation>맵을 잘라내세요.</translation>
    </message>
    <message>
        <source>LDtk projects</source>
        <translation>LDtk 프로젝트</translation>
    </message>
    <message>
        <source>Export for LDt&amp;k…</source>
        <translation>LDtk용으로 내보내기(&amp;K)…</translation>
    </message>
    <message>
        <source>Write an LDtk project</source>
        <translation>LDtk 프로젝트를 씁니다</translation>
    </message>
    <message>
        <source>bytes in Base64</source>
        <translation>Base64로 쓴 바이트</translation>
    </message>
    <message>
        <source>a list of numbers that fit its type</source>
        <translation>그 형식에 맞는 숫자 목록</translation>
    </message>
    <message>
        <source>These cells are from a newer Godot, in format %1.</source>
        <translation>이 칸들은 더 새로운 Godot의 형식 %1입니다.</translation>
    </message>
    <message>
        <source>Get a newer Tilewave.</source>
        <translation>더 새로운 Tilewave를 받으세요.</translation>
    </message>
    <message>
        <source>a whole number of cells, of 12 bytes each</source>
        <translation>칸마다 12바이트인 온전한 칸들</translation>
    </message>
    <message>
        <source>This TileMap has its cells in format %1, which is not Godot 4&apos;s.</source>
        <translation>이 TileMap의 칸은 형식 %1이며, Godot 4의 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>Open the project in Godot 4, and save it there.</source>
        <translation>프로젝트를 Godot 4에서 열고 저장하세요.</translation>
    </message>
    <message>
        <source>This resource is not a TileSet.</source>
        <translation>이 리소스는 TileSet이 아닙니다.</translation>
    </message>
    <message>
        <source>Name a TileSet, or a scene that has a TileMapLayer.</source>
        <translation>TileSet이나 TileMapLayer가 있는 씬을 지정하세요.</translation>
    </message>
    <message>
        <source>%1: The TileSet of &quot;%2&quot; is missing, or is not a .tres file, so that layer is kept and not shown.</source>
        <translation>%1: &quot;%2&quot;의 TileSet이 없거나 .tres 파일이 아니어서, 그 레이어는 유지되지만 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The scene has no TileMapLayer or TileMap with a TileSet that can be read.</source>
        <translation>씬에 TileSet을 읽을 수 있는 TileMapLayer나 TileMap이 없습니다.</translation>
    </message>
    <message>
        <source>Name the scene that has the tiles, in its Godot project.</source>
        <translation>Godot 프로젝트 안에서 타일이 있는 씬을 지정하세요.</translation>
    </message>
    <message>
        <source>%1: The layer &quot;%2&quot; has a scene, or a tile that its TileSet lacks, at %3.</source>
        <translation>%1: &quot;%2&quot; 레이어의 %3에 씬이나 TileSet에 없는 타일이 있습니다.</translation>
    </message>
    <message>
        <source>a rectangle within the picture</source>
        <translation>그림 안의 직사각형</translation>
    </message>
    <message>
        <source>A terrain set may have %1 terrains.</source>
        <translation>지형 세트에는 지형이 %1개까지 가능합니다.</translation>
    </message>
    <message>
        <source>Split it in %1.</source>
        <translation>%1에서 나누세요.</translation>
    </message>
    <message>
        <source>%1: This needs %2, which is missing or cannot be read. Its cells are kept, and drawn empty.</source>
        <translation>%1: %2이(가) 필요하지만 없거나 읽을 수 없습니다. 그 칸들은 유지되며 비어 있게 그려집니다.</translation>
    </message>
    <message>
        <source>The TileSet&apos;s pictures have room for more than %1 tiles.</source>
        <translation>TileSet의 그림에 타일 자리가 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>a resource that the file declares</source>
        <translation>파일에 선언된 리소스</translation>
    </message>
    <message>
        <source>This is not a scene or a resource in Godot&apos;s text format.</source>
        <translation>Godot 텍스트 형식의 씬이나 리소스가 아닙니다.</translation>
    </message>
    <message>
        <source>Save it from Godot 4 as .tscn or .tres.</source>
        <translation>Godot 4에서 .tscn이나 .tres로 저장하세요.</translation>
    </message>
    <message>
        <source>Correct it in a text editor, or restore the file from a backup.</source>
        <translation>텍스트 편집기에서 고치거나 백업에서 파일을 복원하세요.</translation>
    </message>
    <message>
        <source>The section that starts here has no closing bracket.</source>
        <translation>여기서 시작하는 섹션에 닫는 괄호가 없습니다.</translation>
    </message>
    <message>
        <source>This line should be a key, &quot;=&quot; and a value.</source>
        <translation>이 줄은 키, &quot;=&quot;, 값이어야 합니다.</translation>
    </message>
    <message>
        <source>The brackets of the value that starts here do not match.</source>
        <translation>여기서 시작하는 값의 괄호가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The string that starts here has no end.</source>
        <translation>여기서 시작하는 문자열에 끝이 없습니다.</translation>
    </message>
    <message>
        <source>a type&apos;s name, and its values in brackets</source>
        <translation>형식 이름과 괄호 안의 값</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>숫자 목록</translation>
    </message>
    <message>
        <source>two numbers from %1 to %2</source>
        <translation>%1부터 %2까지의 숫자 두 개</translation>
    </message>
    <message>
        <source>a colour such as Color(1, 0.5, 0, 1)</source>
        <translation>Color(1, 0.5, 0, 1) 같은 색</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is wrong.</source>
        <translation>&quot;%1&quot;의 값이 잘못되었습니다.</translation>
    </message>
    <message>
        <source>This file is from Godot 3 or earlier.</source>
        <translation>이 파일은 Godot 3 이하에서 만든 것입니다.</translation>
    </message>
    <message>
        <source>This file is from a newer Godot, in format %1.</source>
        <translation>이 파일은 더 새로운 Godot의 형식 %1입니다.</translation>
    </message>
    <message>
        <source>Other parts of the scene depend on &quot;%1&quot;, which has been removed.</source>
        <translation>삭제된 &quot;%1&quot;에 씬의 다른 부분이 의존합니다.</translation>
    </message>
    <message>
        <source>Undo that, and remove it in %1.</source>
        <translation>실행을 취소하고 %1에서 삭제하세요.</translation>
    </message>
    <message>
        <source>Other parts of the scene depend on the name &quot;%1&quot;, which has been changed.</source>
        <translation>바뀐 이름 &quot;%1&quot;에 씬의 다른 부분이 의존합니다.</translation>
    </message>
    <message>
        <source>Change it back, and rename it in %1.</source>
        <translation>원래대로 되돌리고 %1에서 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>The cell %1 is beyond those that Godot can store.</source>
        <translation>%1 칸은 Godot가 저장할 수 있는 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>The TileSet of the layer &quot;%1&quot; lacks the tile at %2, or cannot turn it that way.</source>
        <translation>&quot;%1&quot; 레이어의 TileSet에 %2의 타일이 없거나, 그렇게 돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Put such tiles on a new layer of their own, or add them to the TileSet in Godot.</source>
        <translation>그런 타일은 새 레이어에 따로 놓거나 Godot에서 TileSet에 추가하세요.</translation>
    </message>
    <message>
        <source>The tile at %1 in the layer &quot;%2&quot; needs a sheet of its own in the project.</source>
        <translation>&quot;%2&quot; 레이어의 %1에 있는 타일은 프로젝트 안에 자체 시트가 필요합니다.</translation>
    </message>
    <message>
        <source>Export the map for %1, which draws one.</source>
        <translation>맵을 %1용으로 내보내면 시트가 만들어집니다.</translation>
    </message>
    <message>
        <source>a list of %1 numbers, one for each cell</source>
        <translation>칸마다 하나씩, 숫자 %1개의 목록</translation>
    </message>
    <message>
        <source>The entity &quot;%1&quot; has no field &quot;%2&quot; that can be set from here.</source>
        <translation>엔티티 &quot;%1&quot;에는 여기서 설정할 수 있는 &quot;%2&quot; 필드가 없습니다.</translation>
    </message>
    <message>
        <source>Change it back, and set it in LDtk.</source>
        <translation>원래대로 되돌리고 LDtk에서 설정하세요.</translation>
    </message>
    <message>
        <source>%1: The tileset &quot;%2&quot; is a part of LDtk.</source>
        <translation>%1: 타일셋 &quot;%2&quot;은(는) LDtk에 내장된 것입니다.</translation>
    </message>
    <message>
        <source>This is not an LDtk project.</source>
        <translation>LDtk 프로젝트가 아닙니다.</translation>
    </message>
    <message>
        <source>Name the .ldtk file, which also opens the levels that are in .ldtkl files.</source>
        <translation>.ldtk 파일을 지정하세요. .ldtkl 파일의 레벨도 함께 열립니다.</translation>
    </message>
    <message>
        <source>Its &quot;jsonVersion&quot; is %1, which is too old.</source>
        <translation>&quot;jsonVersion&quot;이 %1(으)로, 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Open it in LDtk, and save it there.</source>
        <translation>LDtk에서 열고 저장하세요.</translation>
    </message>
    <message>
        <source>Its &quot;jsonVersion&quot; is %1, and 1.5 is the newest that can be read.</source>
        <translation>&quot;jsonVersion&quot;이 %1이며, 읽을 수 있는 최신 버전은 1.5입니다.</translation>
    </message>
    <message>
        <source>%1, cells of %2 pixels</source>
        <translation>%1, %2픽셀 칸</translation>
    </message>
    <message>
        <source>The project has no level.</source>
        <translation>프로젝트에 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>the uid of one of the project&apos;s layers</source>
        <translation>프로젝트 레이어 중 하나의 uid</translation>
    </message>
    <message>
        <source>Its cells have another size. To edit them, open the level on their grid from File &gt; Level.</source>
        <translation>칸 크기가 다릅니다. 편집하려면 파일 &gt; 레벨에서 그 격자로 레벨을 여세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has been removed, and all the project&apos;s levels share it.</source>
        <translation>&quot;%1&quot; 레이어가 삭제되었지만, 프로젝트의 모든 레벨이 이를 공유합니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has been renamed, and all the project&apos;s levels share it.</source>
        <translation>&quot;%1&quot; 레이어의 이름이 바뀌었지만, 프로젝트의 모든 레벨이 이를 공유합니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is an IntGrid, and has a tile at %2 that is not one of its values.</source>
        <translation>&quot;%1&quot; 레이어는 IntGrid인데, %2에 그 값이 아닌 타일이 있습니다.</translation>
    </message>
    <message>
        <source>Paint it from the tileset called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 타일셋으로 칠하세요.</translation>
    </message>
    <message>
        <source>The tile at %1 in the layer &quot;%2&quot; is turned, or is not of the layer&apos;s one tileset, and LDtk allows neither.</source>
        <translation>&quot;%2&quot; 레이어의 %1에 있는 타일이 회전되었거나 그 레이어의 타일셋에 속하지 않습니다. LDtk는 둘 다 허용하지 않습니다.</translation>
    </message>
    <message>
        <source>Flip it instead, or put it on a new layer.</source>
        <translation>대신 뒤집거나 새 레이어에 놓으세요.</translation>
    </message>
    <message>
        <source>The new layer &quot;%1&quot; needs its tiles in one sheet of %2 x %2 squares.</source>
        <translation>새 레이어 &quot;%1&quot;의 타일은 %2 x %2 정사각형 시트 하나에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Use such a sheet, or merge the layer into another.</source>
        <translation>그런 시트를 쓰거나 레이어를 다른 레이어에 병합하세요.</translation>
    </message>
    <message>
        <source>A Tiled file has no levels.</source>
        <translation>Tiled 파일에는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>Name none.</source>
        <translation>레벨을 지정하지 마세요.</translation>
    </message>
    <message>
        <source>This is a tileset, and has no map.</source>
        <translation>타일셋이어서 맵이 없습니다.</translation>
    </message>
    <message>
        <source>&apos;tilewave generate&apos; makes one from it.</source>
        <translation>&apos;tilewave generate&apos;로 맵을 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>The map has more than %1 layers.</source>
        <translation>맵에 레이어가 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>There is no level called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;(이)라는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>The properties of tiles in &quot;%1&quot; have been changed, and only %2 can save those.</source>
        <translation>&quot;%1&quot;의 타일 속성이 바뀌었는데, 이는 %2에서만 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Change them back, or save a project.</source>
        <translation>원래대로 되돌리거나 프로젝트로 저장하세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has been moved above &quot;%2&quot;, and only %3 can reorder them.</source>
        <translation>&quot;%1&quot; 레이어가 &quot;%2&quot; 위로 옮겨졌는데, 순서는 %3에서만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Move it back, and save again.</source>
        <translation>원래 자리로 옮기고 다시 저장하세요.</translation>
    </message>
    <message>
        <source>twelve colours from 0 to %1</source>
        <translation>0부터 %1까지의 색 열두 개</translation>
    </message>
    <message>
        <source>a tileset that the map has</source>
        <translation>맵에 있는 타일셋</translation>
    </message>
    <message>
        <source>Godot scenes and TileSets</source>
        <translation>Godot 씬과 TileSet</translation>
    </message>
    <message>
        <source>a Godot scene, as an example; or a TileSet&apos;s terrains</source>
        <translation>예제로 쓸 Godot 씬, 또는 TileSet의 지형</translation>
    </message>
    <message>
        <source>a level of an LDtk project, as an example</source>
        <translation>예제로 쓸 LDtk 프로젝트의 레벨</translation>
    </message>
    <message>
        <source>No tile of the TileSet has a terrain.</source>
        <translation>TileSet에 지형이 있는 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Paint terrains in Godot, or name a scene to learn from.</source>
        <translation>Godot에서 지형을 칠하거나, 배울 씬을 지정하세요.</translation>
    </message>
    <message>
        <source>Add a terrain set to the tileset, or name a map to learn from.</source>
        <translation>타일셋에 지형 세트를 추가하거나, 배울 맵을 지정하세요.</translation>
    </message>
    <message>
        <source>Maps and tilesets</source>
        <translation>맵과 타일셋</translation>
    </message>
    <message>
        <source>Sheets and tilesets</source>
        <translation>시트와 타일셋</translation>
    </message>
    <message>
        <source>Paint a letter on a tile&apos;s sides and corners; its middle takes all eight, and the right button erases. Two sides fit where all their letters meet their like. Give a lopsided side different corners. A hexagon has one letter on each of its six sides.</source>
        <translation>타일의 변과 모서리에 글자를 칠하세요. 가운데를 누르면 여덟 곳 모두 칠해지고, 오른쪽 버튼은 지웁니다. 맞닿는 글자가 모두 같으면 두 변이 맞습니다. 비대칭인 변에는 모서리를 다르게 칠하세요. 육각형은 여섯 변에 글자가 하나씩 있습니다.</translation>
    </message>
    <message>
        <source>That face looks into the house. Click a plain part of a wall, or a roof.</source>
        <translation>그 면은 집 안쪽을 향합니다. 벽의 평평한 부분이나 지붕을 클릭하세요.</translation>
    </message>
    <message>
        <source>In %1, the layer &quot;%2&quot; takes only the tiles of &quot;%3&quot;, laid as %1 can lay them. Choose one of those, or another layer.</source>
        <translation>%1에서 &quot;%2&quot; 레이어에는 &quot;%3&quot;의 타일만, %1이(가) 놓을 수 있는 방향으로 넣을 수 있습니다. 그중 하나를 고르거나 다른 레이어를 고르세요.</translation>
    </message>
    <message>
        <source>At this size, the level overlaps &quot;%1&quot; in its world. Move one of them in LDtk.</source>
        <translation>이 크기에서는 레벨이 월드 안의 &quot;%1&quot;과(와) 겹칩니다. LDtk에서 둘 중 하나를 옮기세요.</translation>
    </message>
    <message>
        <source>Some of this layer&apos;s rules use Perlin noise, and lay new tiles only in LDtk.</source>
        <translation>이 레이어의 일부 규칙은 펄린 노이즈를 쓰므로 LDtk에서만 새 타일을 놓습니다.</translation>
    </message>
    <message>
        <source>auto, entropy, fewest, scanline or blocks</source>
        <translation>auto, entropy, fewest, scanline, blocks 중 하나</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>auto, the default, makes the best map. blocks takes longer, and leaves no streaks in a large one. entropy, fewest and scanline are the textbook orders.</source>
        <translation>기본값인 auto가 가장 좋은 맵을 만듭니다. blocks는 더 오래 걸리지만 큰 맵에 줄무늬를 남기지 않습니다. entropy, fewest, scanline은 교과서적인 순서입니다.</translation>
    </message>
    <message>
        <source>Which cell is decided next. Auto makes the best map, and Blocks leaves no streaks in a large one. The others are the textbook orders.</source>
        <translation>다음에 어느 칸을 정할지입니다. 자동이 가장 좋은 맵을 만들고, 블록은 큰 맵에 줄무늬를 남기지 않습니다. 나머지는 교과서적인 순서입니다.</translation>
    </message>
    <message>
        <source>Endless world</source>
        <translation>끝없는 세계</translation>
    </message>
    <message>
        <source>A window can start at most %1 cells from the middle.</source>
        <translation>창은 가운데에서 최대 %1칸 떨어진 곳에서 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose a nearer place.</source>
        <translation>더 가까운 곳을 고르세요.</translation>
    </message>
    <message>
        <source>An endless world needs a starting tiling, which is a map that wraps both ways, and these rules gave none of up to %1 x %1 cells. Allow a tile beside itself, or make a map with edges.</source>
        <translation>끝없는 세계에는 가로세로로 이어지는 맵인 시작 타일링이 필요한데, 이 규칙에서는 %1 x %1칸 이하로 찾지 못했습니다. 타일이 자기 옆에 놓일 수 있게 하거나 가장자리가 있는 맵을 만드세요.</translation>
    </message>
    <message>
        <source>An endless world cannot wrap, or lie on irregular quads.</source>
        <translation>끝없는 세계는 가장자리를 잇거나 불규칙 사각형 위에 놓을 수 없습니다.</translation>
    </message>
    <message>
        <source>The goal &quot;%1&quot; (--%2) needs the whole map, and an endless world has no whole.</source>
        <translation>&quot;%1&quot; 목표(--%2)에는 맵 전체가 필요한데, 끝없는 세계에는 전체가 없습니다.</translation>
    </message>
    <message>
        <source>Remove the goal, or make a map with edges.</source>
        <translation>목표를 지우거나 가장자리가 있는 맵을 만드세요.</translation>
    </message>
    <message>
        <source>A thing cannot be unique in an endless world.</source>
        <translation>끝없는 세계에서는 사물을 하나만 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Make it rarer instead, and stamp one by hand.</source>
        <translation>대신 더 드물게 하고, 하나를 직접 찍으세요.</translation>
    </message>
    <message>
        <source>An endless world cannot follow a sketch or an outline.</source>
        <translation>끝없는 세계는 스케치나 윤곽을 따를 수 없습니다.</translation>
    </message>
    <message>
        <source>Do without it, and paint on the world instead.</source>
        <translation>그것 없이 세계 위에 직접 칠하세요.</translation>
    </message>
    <message>
        <source>The world&apos;s column at the window&apos;s west edge</source>
        <translation>창의 서쪽 가장자리에 있는 세계의 열</translation>
    </message>
    <message>
        <source>The world&apos;s row at the window&apos;s north edge</source>
        <translation>창의 북쪽 가장자리에 있는 세계의 행</translation>
    </message>
    <message>
        <source>Move the Window</source>
        <translation>창 옮기기</translation>
    </message>
    <message>
        <source>%1: It lacks the layers %2, so they are learned as empty there. If it has them under other names, rename them.</source>
        <translation>%1: %2 레이어가 없어서 그 맵에서는 빈 것으로 학습합니다. 다른 이름으로 있다면 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>These rules do not say what can be walked on, so any tile will do for this route. To get a road, edit it in the Goals dock and tick only the road&apos;s tiles.</source>
        <translation>이 규칙에는 걸을 수 있는 타일이 정해져 있지 않아 어떤 타일이든 이 경로가 됩니다. 길을 만들려면 목표 패널에서 편집하여 길 타일만 체크하세요.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Five tiles</source>
        <translation>타일 다섯 개</translation>
    </message>
    <message>
        <source>Beside it, deep sea or sea. Two cells away, sand as well: each cell further allows one more rung.</source>
        <translation>바로 옆에는 깊은 바다나 바다가 올 수 있습니다. 두 칸 떨어지면 모래도 됩니다. 한 칸 멀어질 때마다 한 단계씩 더 허용됩니다.</translation>
    </message>
    <message>
        <source>Five terrains form a ladder: deep sea, sea, sand, grass, forest. Two cells that touch differ by one rung at most.</source>
        <translation>다섯 지형에는 높낮이 단계가 있습니다. 깊은 바다, 바다, 모래, 풀밭, 숲 순서입니다. 맞닿은 두 칸은 많아야 한 단계만 차이 납니다.</translation>
    </message>
    <message>
        <source>At first every cell could be anything. The solver picks a cell, rolls dice for its tile, and strikes out whatever no longer fits round it. Then it picks again.</source>
        <translation>처음에는 어느 칸이든 무엇이나 될 수 있습니다. 솔버는 칸을 하나 고르고, 주사위로 타일을 정한 뒤, 주변에서 더는 맞지 않는 후보를 지웁니다. 그리고 다시 칸을 고릅니다.</translation>
    </message>
    <message>
        <source>Propagation</source>
        <translation>전파</translation>
    </message>
    <message>
        <source>A cell that loses an option tells its neighbours, and those that lose one in turn tell theirs. The numbered squares are the queue of cells that have yet to tell.</source>
        <translation>후보를 잃은 칸은 이웃에게 알리고, 그 때문에 후보를 잃은 칸은 다시 자기 이웃에게 알립니다. 번호가 붙은 네모는 아직 알리지 않은 칸들의 대기열입니다.</translation>
    </message>
    <message>
        <source>Both runs have a forest pinned on the left and deep sea on the right. Run A passes every change on. In run B only a decided cell tells its neighbours.</source>
        <translation>두 실행 모두 왼쪽에 숲, 오른쪽에 깊은 바다가 고정되어 있습니다. 실행 A는 모든 변화를 전달합니다. 실행 B에서는 확정된 칸만 이웃에게 알립니다.</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>엔트로피</translation>
    </message>
    <message>
        <source>Can a cell with more options have less entropy than one with fewer?</source>
        <translation>후보가 더 많은 칸의 엔트로피가 더 낮을 수도 있을까요?</translation>
    </message>
    <message>
        <source>Yes. Sand, grass or forest is almost surely grass: 0.53 bits. Deep sea or sea is a coin toss: 1 bit. So the two runs soon pick different cells.</source>
        <translation>그렇습니다. 모래, 풀밭, 숲이 남은 칸은 거의 확실히 풀밭이므로 0.53비트입니다. 깊은 바다와 바다가 남은 칸은 동전 던지기와 같아 1비트입니다. 그래서 두 실행은 곧 서로 다른 칸을 고릅니다.</translation>
    </message>
    <message>
        <source>Entropy says, in bits, how unsure a cell is. Two options of equal weight make 1 bit. If one of them is far likelier, the cell is nearly sure, and has less.</source>
        <translation>엔트로피는 칸이 얼마나 불확실한지를 비트로 나타냅니다. 가중치가 같은 후보가 둘이면 1비트입니다. 한쪽이 훨씬 유력하면 거의 확실하므로 그보다 낮습니다.</translation>
    </message>
    <message>
        <source>Here grass is twenty times as likely as any other tile. Run A takes the cell with the fewest options next, and run B the one with the lowest entropy. Click a cell to see both numbers.</source>
        <translation>여기서는 풀밭이 다른 타일보다 스무 배 잘 나옵니다. 실행 A는 후보가 가장 적은 칸을, 실행 B는 엔트로피가 가장 낮은 칸을 먼저 고릅니다. 칸을 누르면 두 값이 모두 보입니다.</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>뭉치기</translation>
    </message>
    <message>
        <source>With coherence 10, how much more weight has a tile that two neighbours already hold?</source>
        <translation>뭉치기가 10일 때, 이웃 두 칸에 이미 놓인 타일은 가중치가 몇 배가 될까요?</translation>
    </message>
    <message>
        <source>10 × 10 = 100 times as much. So run B grows broad patches, and run A is speckled, though neither breaks a rule.</source>
        <translation>10 × 10 = 100배입니다. 그래서 실행 B는 넓은 덩어리를 이루고 실행 A는 얼룩덜룩합니다. 둘 다 규칙은 어기지 않습니다.</translation>
    </message>
    <message>
        <source>The rules say what may touch, but not what usually does. Coherence multiplies a tile&apos;s weight once for each decided neighbour that is the same tile.</source>
        <translation>규칙은 무엇이 맞닿아도 되는지만 정하고, 무엇이 흔한지는 정하지 않습니다. 같은 타일로 확정된 이웃이 하나 있을 때마다 그 타일의 가중치에 뭉치기 값을 곱합니다.</translation>
    </message>
    <message>
        <source>The two runs have the same rules and the same dice. Press Space to play, and click an open cell beside a decided one to see the product.</source>
        <translation>두 실행은 규칙도 주사위도 같습니다. 스페이스 키로 재생하고, 확정된 칸 옆의 미정 칸을 눌러 계산을 확인해 보세요.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>모순</translation>
    </message>
    <message>
        <source>Run B. Backtracking keeps the work that was good, and a restart throws all of it away. The larger the map, the more that costs.</source>
        <translation>실행 B입니다. 백트래킹은 잘된 부분을 남겨 두지만, 다시 시작하면 전부 버립니다. 맵이 클수록 그 손해도 커집니다.</translation>
    </message>
    <message>
        <source>Propagation only compares neighbours, so a choice that looks safe can still leave a cell with no option. These pipes have no junction and may not leave the board, so each must close into a loop.</source>
        <translation>전파는 이웃끼리만 비교하므로, 안전해 보이는 선택도 어떤 칸의 후보를 모두 없앨 수 있습니다. 이 파이프에는 갈림길이 없고 판 밖으로 나갈 수도 없어서, 모두 고리로 닫혀야 합니다.</translation>
    </message>
    <message>
        <source>Press D to jump to the dead end. The arrows lead back to its cause. From there run A starts again, and run B takes back its last choices.</source>
        <translation>D 키를 누르면 모순으로 이동합니다. 화살표를 거슬러 가면 원인이 나옵니다. 거기서 실행 A는 처음부터 다시 하고, 실행 B는 최근 선택들을 무릅니다.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>What happens to the rooms when N goes from 3 to 2? And to 1?</source>
        <translation>N을 3에서 2로 줄이면 방은 어떻게 될까요? 1로 줄이면요?</translation>
    </message>
    <message>
        <source>The overlapping model needs no list of rules. It cuts every N × N window out of a sample and counts them. Those patterns are the options, and two may be neighbours if they agree where they overlap.</source>
        <translation>겹침 모델에는 규칙 목록이 필요 없습니다. 샘플에서 N × N 조각을 모두 잘라 내어 셉니다. 이 패턴들이 후보이고, 겹치는 부분이 일치하는 두 패턴은 이웃이 될 수 있습니다.</translation>
    </message>
    <message>
        <source>Autotile bits</source>
        <translation>자동 타일 비트</translation>
    </message>
    <message>
        <source>What is the number of a cell with land above it, to its right and below it?</source>
        <translation>위, 오른쪽, 아래가 땅인 칸의 번호는 무엇일까요?</translation>
    </message>
    <message>
        <source>1 + 2 + 4 = 7. No other neighbours make 7, because each side is one binary digit.</source>
        <translation>1 + 2 + 4 = 7입니다. 각 변이 이진수의 한 자리이므로, 다른 조합으로는 7이 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Autotiling needs no dice. A land cell adds up its land neighbours: up 1, right 2, down 4, left 8. The sum picks one of 16 tiles.</source>
        <translation>자동 타일에는 주사위가 필요 없습니다. 땅인 칸은 땅인 이웃의 값을 더합니다. 위 1, 오른쪽 2, 아래 4, 왼쪽 8입니다. 그 합으로 타일 16개 중 하나를 고릅니다.</translation>
    </message>
    <message>
        <source>Step to add cells, or paint your own. The right button erases. With 8 bits the corners count too, which takes 47 tiles.</source>
        <translation>한 단계씩 칸을 더하거나 직접 칠해 보세요. 오른쪽 버튼은 지웁니다. 8비트에서는 모서리도 세므로 타일이 47개 필요합니다.</translation>
    </message>
    <message>
        <source>Page Down steps, and Page Up goes back. N asks the next question. Click a cell to see its options, and a struck-out option to ask why it went.</source>
        <translation>Page Down으로 한 단계 나아가고 Page Up으로 돌아갑니다. N은 다음 문제입니다. 칸을 누르면 후보가 보이고, 지워진 후보를 누르면 사라진 까닭이 나옵니다.</translation>
    </message>
    <message>
        <source>Suppose that a cell becomes deep sea. What can the cells beside it still be? And those two cells away?</source>
        <translation>어떤 칸이 깊은 바다가 되었다고 합시다. 바로 옆 칸은 무엇이 될 수 있을까요? 두 칸 떨어진 곳은요?</translation>
    </message>
    <message>
        <source>Which run can get stuck, and where?</source>
        <translation>어느 실행이, 어디에서 막힐 수 있을까요?</translation>
    </message>
    <message>
        <source>Run B, between the pins. Only one row of tiles fits there: grass, sand, sea. Run A knows that before its first choice, and run B may find out too late.</source>
        <translation>실행 B가 고정된 두 칸 사이에서 막힙니다. 거기에 맞는 배열은 풀밭, 모래, 바다뿐입니다. 실행 A는 첫 선택 전에 이를 알지만, 실행 B는 너무 늦게 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Can coherence put mountain beside sea?</source>
        <translation>뭉치기 때문에 산이 바다 옆에 놓일 수도 있을까요?</translation>
    </message>
    <message>
        <source>No. It changes only the chances of the options that are left, and propagation has already struck out those that break a rule.</source>
        <translation>아닙니다. 뭉치기는 남은 후보의 확률만 바꿉니다. 규칙을 어기는 후보는 전파가 이미 지웠습니다.</translation>
    </message>
    <message>
        <source>After a dead end, which run is likely to need fewer choices in all?</source>
        <translation>모순이 생긴 뒤, 어느 실행이 더 적은 선택으로 끝나기 쉬울까요?</translation>
    </message>
    <message>
        <source>The sample and its patterns are beside the board. Draw on the sample, and change N.</source>
        <translation>샘플과 그 패턴이 판 옆에 있습니다. 샘플에 그려 보고, N을 바꿔 보세요.</translation>
    </message>
    <message>
        <source>Every room in the sample is 3 × 3. Which sizes of room can N = 3 make?</source>
        <translation>샘플의 방은 모두 3 × 3입니다. N = 3일 때 어떤 크기의 방이 나올 수 있을까요?</translation>
    </message>
    <message>
        <source>Any from 2 × 2 up. A 3 × 3 window never holds two opposite walls, so nothing says how far apart they are. No window has a room 1 wide, so there is none.</source>
        <translation>2 × 2 이상이면 어떤 크기든 나옵니다. 3 × 3 창에는 마주 보는 두 벽이 함께 들어가지 않으므로 벽 사이의 거리를 정하는 것이 없습니다. 너비가 1인 방은 어느 창에도 없어서 나오지 않습니다.</translation>
    </message>
    <message>
        <source>At 2 a room can be 1 wide, and two rooms can share a wall. At 1 only pairs of pixels count, and the rooms fall apart.</source>
        <translation>2에서는 너비가 1인 방이 생기고, 두 방이 벽 하나를 함께 쓸 수 있습니다. 1에서는 픽셀 쌍만 따지므로 방이 흩어집니다.</translation>
    </message>
    <message>
        <source>A cell has land on all four sides, and water at one corner. Why can 16 tiles not draw it?</source>
        <translation>네 변이 모두 땅이고 한 모서리만 물인 칸이 있습니다. 타일 16개로는 왜 그릴 수 없을까요?</translation>
    </message>
    <message>
        <source>Its number is 15, as if there were land all round. Four bits say nothing about corners, so the inner corner of the shore needs 8 bits and 47 tiles.</source>
        <translation>그 칸의 번호는 둘레가 모두 땅일 때와 같은 15입니다. 4비트에는 모서리 정보가 없으므로, 해안의 안쪽 모서리를 그리려면 8비트와 타일 47개가 필요합니다.</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>스도쿠</translation>
    </message>
    <message>
        <source>In this small Sudoku, each row and each column holds 1, 2 and 3 once. You would pencil into every empty cell the digits that it could be. Those pencil marks are its superposition.</source>
        <translation>이 작은 스도쿠에서는 가로줄과 세로줄마다 1, 2, 3이 한 번씩 들어갑니다. 빈칸마다 들어갈 수 있는 숫자를 연필로 적어 둔다고 합시다. 그 연필 메모가 그 칸의 중첩 상태입니다.</translation>
    </message>
    <message>
        <source>To write one digit in is to collapse the cell. To rub out the marks that no longer fit is to propagate. A cell with no mark left is a contradiction, or dead end: some guess was wrong.</source>
        <translation>숫자 하나를 써넣는 것이 붕괴, 곧 확정입니다. 더는 맞지 않는 메모를 지우는 것이 전파입니다. 메모가 하나도 남지 않은 칸은 모순이며, 어떤 추측이 틀렸다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Here the class has made two guesses already. Step on to see what comes of them.</source>
        <translation>여기서는 학급이 이미 두 번 추측했습니다. 단계를 넘기며 어떻게 되는지 보세요.</translation>
    </message>
    <message>
        <source>Suppose that the top left cell and the middle cell are both 1. What must the bottom right cell be?</source>
        <translation>왼쪽 위 칸과 가운데 칸이 모두 1이라고 합시다. 오른쪽 아래 칸은 무엇이어야 할까요?</translation>
    </message>
    <message>
        <source>It must be 1, since the last row and the last column each need a 1. No single neighbour says so, so propagation leaves it all three marks, and a wrong guess ends in a contradiction.</source>
        <translation>마지막 가로줄과 세로줄에 1이 필요하므로 1이어야 합니다. 하지만 이웃 하나만 보아서는 알 수 없어서 전파는 메모 셋을 모두 남기고, 잘못 추측하면 모순에 이릅니다.</translation>
    </message>
    <message>
        <source>How is making a map unlike solving a Sudoku?</source>
        <translation>맵 만들기는 스도쿠 풀기와 어떻게 다를까요?</translation>
    </message>
    <message>
        <source>A Sudoku has one solution, and a good solver never guesses. A tileset has very many, so the dice choose among them.</source>
        <translation>스도쿠는 답이 하나이고, 잘 푸는 사람은 추측하지 않습니다. 타일셋은 답이 아주 많아서 주사위가 그중 하나를 고릅니다.</translation>
    </message>
    <message>
        <source>Edge strings</source>
        <translation>변 문자열</translation>
    </message>
    <message>
        <source>Listing every pair of tiles is slow. Instead, cut each side into thirds, and write R for rock or F for floor. Read clockwise, that gives each side a string, such as RFF.</source>
        <translation>타일 쌍을 일일이 적으려면 오래 걸립니다. 대신 각 변을 셋으로 나누어 바위는 R, 바닥은 F로 적습니다. 시계 방향으로 읽으면 변마다 RFF 같은 문자열이 생깁니다.</translation>
    </message>
    <message>
        <source>Two tiles read the side that they share in opposite directions. So they fit if one string is the other reversed: RFF fits FFR.</source>
        <translation>두 타일은 맞닿은 변을 서로 반대 방향으로 읽습니다. 그래서 한 문자열이 다른 것을 뒤집은 것이면 맞습니다. RFF는 FFR과 맞습니다.</translation>
    </message>
    <message>
        <source>A quarter turn moves each string to the next side, and makes a new option. Four drawings give the ten options above the board.</source>
        <translation>90도 돌리면 문자열이 옆 변으로 옮겨 가고 새 후보가 생깁니다. 그림 네 장에서 판 위의 후보 열 개가 나옵니다.</translation>
    </message>
    <message>
        <source>A wall has RFF on its right side. Can a tile with RFF on its left side stand beside it?</source>
        <translation>어떤 벽의 오른쪽 변이 RFF입니다. 왼쪽 변이 RFF인 타일이 그 옆에 올 수 있을까요?</translation>
    </message>
    <message>
        <source>No. A right side is read downwards and a left side upwards, so rock would meet floor. That neighbour needs FFR.</source>
        <translation>없습니다. 오른쪽 변은 아래로, 왼쪽 변은 위로 읽으므로 바위와 바닥이 만나게 됩니다. 그 이웃은 FFR이어야 합니다.</translation>
    </message>
    <message>
        <source>Why does a wall give four options, and a floor only one?</source>
        <translation>벽에서는 후보가 넷 나오는데 바닥에서는 왜 하나만 나올까요?</translation>
    </message>
    <message>
        <source>Each turn of a wall has other strings. A floor is FFF all round, so its turns are all the same, and the copies are dropped.</source>
        <translation>벽은 돌릴 때마다 문자열이 달라집니다. 바닥은 네 변이 모두 FFF여서 돌려도 같으므로 중복을 버립니다.</translation>
    </message>
    <message>
        <source>At a dead end, the box above each board offers the other remedies.</source>
        <translation>모순이 생기면 판 위의 상자에서 다른 해결 방법을 고를 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tiles</name>
    <message>
        <source>sea</source>
        <translation>바다</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>풀밭</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>숲</translation>
    </message>
    <message>
        <source>mountain</source>
        <translation>산</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>초원</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>수풀</translation>
    </message>
    <message>
        <source>field</source>
        <translation>밭</translation>
    </message>
    <message>
        <source>road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>road-bend</source>
        <translation>굽은 길</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>갈림길</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>네거리</translation>
    </message>
    <message>
        <source>cottage</source>
        <translation>오두막</translation>
    </message>
    <message>
        <source>river</source>
        <translation>강</translation>
    </message>
    <message>
        <source>river-bend</source>
        <translation>굽은 강</translation>
    </message>
    <message>
        <source>pond</source>
        <translation>연못</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>바위</translation>
    </message>
    <message>
        <source>passage</source>
        <translation>통로</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>굽은 통로</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>brazier</source>
        <translation>화로</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>모퉁이</translation>
    </message>
    <message>
        <source>door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>board</source>
        <translation>기판</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>배선</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>굽은 배선</translation>
    </message>
    <message>
        <source>via</source>
        <translation>비아</translation>
    </message>
    <message>
        <source>resistor</source>
        <translation>저항</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>chip</source>
        <translation>칩</translation>
    </message>
    <message>
        <source>track</source>
        <translation>굵은 배선</translation>
    </message>
    <message>
        <source>track-bend</source>
        <translation>굽은 굵은 배선</translation>
    </message>
    <message>
        <source>pad</source>
        <translation>패드</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>교차</translation>
    </message>
    <message>
        <source>one</source>
        <translation>일</translation>
    </message>
    <message>
        <source>two</source>
        <translation>이</translation>
    </message>
    <message>
        <source>three</source>
        <translation>삼</translation>
    </message>
    <message>
        <source>deep sea</source>
        <translation>깊은 바다</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>대양</translation>
    </message>
    <message>
        <source>river-mouth</source>
        <translation>강어귀</translation>
    </message>
    <message>
        <source>harbour</source>
        <translation>항구</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>평원</translation>
    </message>
    <message>
        <source>village</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>town</source>
        <translation>도시</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>river-left</source>
        <translation>강-왼쪽</translation>
    </message>
    <message>
        <source>river-right</source>
        <translation>강-오른쪽</translation>
    </message>
    <message>
        <source>confluence</source>
        <translation>합류점</translation>
    </message>
    <message>
        <source>ford</source>
        <translation>여울</translation>
    </message>
    <message>
        <source>lake</source>
        <translation>호수</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>pines</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>샘</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>brook</source>
        <translation>개울</translation>
    </message>
    <message>
        <source>brook-left</source>
        <translation>개울-왼쪽</translation>
    </message>
    <message>
        <source>brook-right</source>
        <translation>개울-오른쪽</translation>
    </message>
</context>
<context>
    <name>tilewave::AlgorithmView</name>
    <message>
        <source>The algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>Run A</source>
        <translation>실행 A</translation>
    </message>
    <message>
        <source>Run B</source>
        <translation>실행 B</translation>
    </message>
</context>
<context>
    <name>tilewave::ApproachFields</name>
    <message>
        <source>What the solver does at a dead end</source>
        <translation>모순에서 솔버가 하는 일</translation>
    </message>
    <message>
        <source>Direct neighbours only</source>
        <translation>바로 옆 이웃만</translation>
    </message>
    <message>
        <source>Run A</source>
        <translation>실행 A</translation>
    </message>
    <message>
        <source>Run B</source>
        <translation>실행 B</translation>
    </message>
    <message>
        <source>A tile&apos;s weight is multiplied by this for each decided neighbour like it.</source>
        <translation>같은 타일로 확정된 이웃마다 타일의 가중치에 이 값을 곱합니다.</translation>
    </message>
    <message>
        <source>A decided cell narrows the cells beside it, and they tell nobody.</source>
        <translation>확정된 칸이 옆 칸의 후보만 줄이고, 옆 칸은 더 알리지 않습니다.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Coherence</source>
        <translation>뭉치기</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>모순</translation>
    </message>
</context>
<context>
    <name>tilewave::ArtWatcher</name>
    <message>
        <source>A tileset has changed its size, so its old pictures are still shown. Save the map, and open it again.</source>
        <translation>타일셋의 크기가 바뀌어 예전 그림을 계속 보여 줍니다. 맵을 저장하고 다시 여세요.</translation>
    </message>
</context>
<context>
    <name>tilewave::AutotileChart</name>
    <message>
        <source>The chart of tiles</source>
        <translation>타일 표</translation>
    </message>
    <message>
        <source>16 tiles have no inner corner</source>
        <translation>16개에는 안쪽 모서리가 없습니다</translation>
    </message>
    <message>
        <source>47 tiles can draw it</source>
        <translation>47개로는 그릴 수 있습니다</translation>
    </message>
</context>
<context>
    <name>tilewave::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>tilewave::BorderField</name>
    <message>
        <source>Any tile</source>
        <translation>아무 타일</translation>
    </message>
    <message>
        <source>The tile of the outermost cells</source>
        <translation>가장 바깥 칸의 타일</translation>
    </message>
    <message>
        <source>The side that the tile is for</source>
        <translation>타일을 적용할 쪽</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 가지</translation>
    </message>
    <message>
        <source>all round</source>
        <translation>사방</translation>
    </message>
    <message>
        <source>sides and top</source>
        <translation>옆면과 위</translation>
    </message>
</context>
<context>
    <name>tilewave::CandidateModel</name>
    <message>
        <source>Option</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>지워짐</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜?</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>tilewave::CellInspector</name>
    <message>
        <source>Options</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>칸 %1</translation>
    </message>
    <message>
        <source>Run A, cell %1</source>
        <translation>실행 A, 칸 %1</translation>
    </message>
    <message>
        <source>Run B, cell %1</source>
        <translation>실행 B, 칸 %1</translation>
    </message>
    <message>
        <source>Options: %1 · Entropy %2 bits</source>
        <translation>후보 %1개 · 엔트로피 %2비트</translation>
    </message>
    <message>
        <source>Each decided neighbour like a tile multiplies its weight by the coherence.</source>
        <translation>같은 타일로 확정된 이웃마다 가중치에 뭉치기 값을 곱합니다.</translation>
    </message>
    <message>
        <source>The class can choose once propagation has ended.</source>
        <translation>전파가 끝나면 학생이 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜?</translation>
    </message>
    <message>
        <source>Choose This Tile</source>
        <translation>이 타일 고르기</translation>
    </message>
    <message>
        <source>The order goes by the entropy of the weights alone, which is %1 bits here.</source>
        <translation>순서는 가중치만의 엔트로피로 정하며, 이 칸에서는 %1비트입니다.</translation>
    </message>
    <message>
        <source>This map was worked out first, so no dice are rolled.</source>
        <translation>이 맵은 미리 계산해 두었으므로 주사위를 굴리지 않습니다.</translation>
    </message>
    <message>
        <source>The second factor is the guide&apos;s. G shows the guide.</source>
        <translation>두 번째 인수는 가이드의 몫입니다. G를 누르면 가이드가 보입니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::CentralView</name>
    <message>
        <source>OpenGL 3.3 is not available, so the map is shown from above, a floor at a time. Exports are not affected.</source>
        <translation>OpenGL 3.3을 쓸 수 없어 맵을 한 층씩 위에서 보여 줍니다. 내보내기에는 영향이 없습니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::ClassMenu</name>
    <message>
        <source>&amp;Class</source>
        <translation>학생(&amp;C)</translation>
    </message>
    <message>
        <source>Choose This &amp;Cell</source>
        <translation>이 칸 고르기(&amp;C)</translation>
    </message>
    <message>
        <source>Decide this cell next</source>
        <translation>이 칸을 다음에 확정합니다</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Choose This &amp;Tile, or Ask Why</source>
        <translation>이 타일 고르기 또는 이유 묻기(&amp;T)</translation>
    </message>
    <message>
        <source>Give the cell the marked option, or ask why it is gone</source>
        <translation>표시한 후보를 칸에 놓거나, 왜 지워졌는지 묻습니다</translation>
    </message>
    <message>
        <source>&amp;Inspect the Cell</source>
        <translation>칸 살펴보기(&amp;I)</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>To the Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>To the Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>In the Other Run</source>
        <translation>다른 실행에서</translation>
    </message>
    <message>
        <source>Look at the same cell in the other run</source>
        <translation>다른 실행의 같은 칸을 봅니다</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Mark the &amp;Next Option</source>
        <translation>다음 후보 표시(&amp;N)</translation>
    </message>
    <message>
        <source>Move down the cell&apos;s options</source>
        <translation>후보 목록에서 아래로 이동합니다</translation>
    </message>
    <message>
        <source>Mark the &amp;Previous Option</source>
        <translation>이전 후보 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Move up the cell&apos;s options</source>
        <translation>후보 목록에서 위로 이동합니다</translation>
    </message>
    <message>
        <source>New &amp;Seed</source>
        <translation>새 시드(&amp;S)</translation>
    </message>
    <message>
        <source>Make another run, from a random seed</source>
        <translation>임의의 시드로 새로 실행합니다</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Co&amp;mpare Two Runs</source>
        <translation>두 실행 비교(&amp;M)</translation>
    </message>
    <message>
        <source>Run the same seed twice, side by side</source>
        <translation>같은 시드를 나란히 두 번 실행합니다</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Show the &amp;Answer</source>
        <translation>정답 보기(&amp;A)</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Next &amp;Question</source>
        <translation>다음 문제(&amp;Q)</translation>
    </message>
    <message>
        <source>Ask the lesson&apos;s next question</source>
        <translation>수업의 다음 문제를 냅니다</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Previous Q&amp;uestion</source>
        <translation>이전 문제(&amp;U)</translation>
    </message>
    <message>
        <source>Go back a question</source>
        <translation>앞 문제로 돌아갑니다</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Check the marks, and show the answer with its reason</source>
        <translation>표시한 답을 채점하고, 정답과 그 까닭을 보여 줍니다</translation>
    </message>
    <message>
        <source>Hide the &amp;Answer</source>
        <translation>정답 숨기기(&amp;A)</translation>
    </message>
    <message>
        <source>Check the &amp;Answer</source>
        <translation>정답 확인(&amp;A)</translation>
    </message>
</context>
<context>
    <name>tilewave::Classroom</name>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>What an open cell shows (V)</source>
        <translation>미정 칸에 표시할 내용 (V)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Option bars</source>
        <translation>후보 막대</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>겹쳐 보기</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>엔트로피</translation>
    </message>
    <message>
        <source>&amp;Next View</source>
        <translation>다음 보기(&amp;N)</translation>
    </message>
    <message>
        <source>Show open cells in the next way</source>
        <translation>미정 칸을 다음 방식으로 표시합니다</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>대기열(&amp;Q)</translation>
    </message>
    <message>
        <source>Number the cells that have yet to tell their neighbours</source>
        <translation>아직 이웃에게 알리지 않은 칸에 번호를 붙입니다</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>Full screen, with large type; Esc leaves it</source>
        <translation>큰 글씨의 전체 화면입니다. Esc로 나갑니다</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Let Go</source>
        <translation>해제(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the solver again, or leave the presentation</source>
        <translation>다시 솔버를 따라가거나 발표를 끝냅니다</translation>
    </message>
    <message>
        <source>Page Down and Page Up step. 1, 2 and 3 set the step&apos;s size. Click a cell to inspect it.</source>
        <translation>Page Down과 Page Up으로 이동합니다. 1, 2, 3은 단계의 크기를 정합니다. 칸을 누르면 살펴볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 – Tilewave Classroom</source>
        <translation>%1 – Tilewave 교실</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>&amp;Ideas</source>
        <translation>원리(&amp;I)</translation>
    </message>
    <message>
        <source>Show the rules and the algorithm beside the board</source>
        <translation>판 옆에 규칙과 알고리즘을 보여 줍니다</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>가이드(&amp;G)</translation>
    </message>
    <message>
        <source>Tint each cell with the tile that the guide steers it to</source>
        <translation>가이드가 이끄는 타일의 색으로 각 칸을 물들입니다</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
</context>
<context>
    <name>tilewave::CommandDialog</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>명령 찾기</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
</context>
<context>
    <name>tilewave::CommandSearch</name>
    <message>
        <source>Find a Command</source>
        <translation>명령 찾기</translation>
    </message>
</context>
<context>
    <name>tilewave::DemoPlayer</name>
    <message>
        <source>Demo</source>
        <translation>시연</translation>
    </message>
</context>
<context>
    <name>tilewave::DesignPanel</name>
    <message>
        <source>Place this layer&apos;s things anew. What you put down by hand stays.</source>
        <translation>이 레이어의 것들을 새로 배치합니다. 손으로 놓은 것은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>섞기</translation>
    </message>
    <message>
        <source>Keep what is there as an ordinary layer, which places nothing more</source>
        <translation>지금 있는 것을 더는 배치하지 않는 일반 레이어로 남깁니다</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>굳히기</translation>
    </message>
    <message>
        <source>Cells of road: %1.</source>
        <translation>길의 칸 수: %1.</translation>
    </message>
    <message>
        <source>No room for: %1.</source>
        <translation>자리 부족: %1.</translation>
    </message>
    <message>
        <source>Not joined: %1.</source>
        <translation>이어지지 않음: %1.</translation>
    </message>
    <message>
        <source>Placed for you: %1.</source>
        <translation>자동으로 놓은 것: %1.</translation>
    </message>
</context>
<context>
    <name>tilewave::Document</name>
    <message>
        <source>Change Rules</source>
        <translation>규칙 변경</translation>
    </message>
    <message>
        <source>Change Settings</source>
        <translation>설정 변경</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>시드 변경</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Generate the Whole Layer</source>
        <translation>레이어 전체 생성</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>This layer was drawn, so it keeps its cells. The change applies to what you fill, extend or generate.</source>
        <translation>직접 그린 레이어이므로 칸은 그대로 둡니다. 바꾼 내용은 채우거나 넓히거나 생성할 때 적용됩니다.</translation>
    </message>
    <message>
        <source>What was drawn here has been replaced by a generated map.</source>
        <translation>여기에 그렸던 것이 생성된 맵으로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>At this size, pins were dropped (%1), and cells of goals moved to the edge (%2).</source>
        <translation>이 크기에서는 핀이 빠지고(%1) 목표의 칸이 가장자리로 옮겨졌습니다(%2).</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
</context>
<context>
    <name>tilewave::DoorView</name>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Click the door, or the cell in front of it, and again to have none. Space tries each cell in turn.</source>
        <translation>문이나 그 앞 칸을 클릭하세요. 다시 클릭하면 없어집니다. Space는 칸을 차례로 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::EdgeFields</name>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>The map has this edge as the example has it, which keeps the ground at the bottom or a maze closed.</source>
        <translation>맵의 이 가장자리를 예제와 같게 하여, 땅이 아래에 머물거나 미로가 닫혀 있게 합니다.</translation>
    </message>
    <message>
        <source>Keep edges</source>
        <translation>가장자리 유지</translation>
    </message>
</context>
<context>
    <name>tilewave::EdgeHandle</name>
    <message>
        <source>Drag outwards to extend the map</source>
        <translation>바깥쪽으로 끌어 맵을 넓힙니다</translation>
    </message>
    <message>
        <source>+%1
%2 × %3</source>
        <translation>+%1
%2 × %3</translation>
    </message>
</context>
<context>
    <name>tilewave::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>마지막 작업을 되돌립니다</translation>
    </message>
    <message>
        <source>Make that step again</source>
        <translation>되돌린 작업을 다시 합니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>비우기(&amp;E)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>붙여넣기(&amp;A)</translation>
    </message>
    <message>
        <source>Put the copied tiles down with a click</source>
        <translation>복사한 타일을 클릭한 곳에 놓습니다</translation>
    </message>
    <message>
        <source>Ca&amp;ncel or Deselect</source>
        <translation>취소 또는 선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>Stop whatever is running, or drop the selection</source>
        <translation>진행 중인 작업을 멈추거나 선택을 해제합니다</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>%1 실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do %1</source>
        <translation>%1 다시 실행(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>다시 실행(&amp;D)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>Copy the selection, and empty it</source>
        <translation>선택 영역을 복사하고 비웁니다</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Copy the selection, from the selected layers</source>
        <translation>선택한 레이어에서 선택 영역을 복사합니다</translation>
    </message>
    <message>
        <source>Paste in &amp;Place</source>
        <translation>제자리에 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Put what was copied where it was</source>
        <translation>복사한 것을 원래 자리에 놓습니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Empty the selection, or delete the selected objects</source>
        <translation>선택 영역을 비우거나 선택한 오브젝트를 삭제합니다</translation>
    </message>
    <message>
        <source>Flip &amp;Across</source>
        <translation>좌우 뒤집기(&amp;A)</translation>
    </message>
    <message>
        <source>Mirror the brush, or the selection, left to right</source>
        <translation>브러시나 선택 영역을 좌우로 뒤집습니다</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Flip &amp;Down</source>
        <translation>상하 뒤집기(&amp;D)</translation>
    </message>
    <message>
        <source>Mirror the brush, or the selection, top to bottom</source>
        <translation>브러시나 선택 영역을 위아래로 뒤집습니다</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>오른쪽으로 돌리기(&amp;R)</translation>
    </message>
    <message>
        <source>Turn the brush, or the selection, clockwise</source>
        <translation>브러시나 선택 영역을 시계 방향으로 돌립니다</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>왼쪽으로 돌리기(&amp;L)</translation>
    </message>
    <message>
        <source>Turn the brush, or the selection, anticlockwise</source>
        <translation>브러시나 선택 영역을 시계 반대 방향으로 돌립니다</translation>
    </message>
    <message>
        <source>Shift+Z</source>
        <translation>Shift+Z</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
</context>
<context>
    <name>tilewave::EditQueue</name>
    <message>
        <source>Turn Mend off, and do it again.</source>
        <translation>맞춤을 끄고 다시 합니다.</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>그래도 하기</translation>
    </message>
</context>
<context>
    <name>tilewave::ExampleDialog</name>
    <message>
        <source>Teach by Example</source>
        <translation>예시로 가르치기</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>The floor to place modules on</source>
        <translation>모듈을 놓을 층</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Modules that touch here may always do so, however they are turned. A cell that you leave teaches nothing on the lowest floor, and is empty above it. The right button erases.</source>
        <translation>여기서 맞닿은 모듈은 어느 방향으로 돌려도 언제나 맞닿을 수 있습니다. 비워 둔 칸은 맨 아래층에서는 아무것도 가르치지 않고, 그 위에서는 빈 모듈이 됩니다. 오른쪽 버튼으로 지웁니다.</translation>
    </message>
    <message>
        <source>Modules to place</source>
        <translation>놓을 모듈</translation>
    </message>
</context>
<context>
    <name>tilewave::ExtendDialog</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>The cells that are there stay, and new ones join them.</source>
        <translation>기존 칸은 그대로 두고 새 칸을 이어 붙입니다.</translation>
    </message>
    <message>
        <source>Above: </source>
        <translation>위: </translation>
    </message>
    <message>
        <source>Right: </source>
        <translation>오른쪽: </translation>
    </message>
    <message>
        <source>Below: </source>
        <translation>아래: </translation>
    </message>
    <message>
        <source>Left: </source>
        <translation>왼쪽: </translation>
    </message>
    <message>
        <source>Cells to add on this side</source>
        <translation>이쪽에 더할 칸 수</translation>
    </message>
    <message>
        <source>Extend the Map</source>
        <translation>맵 넓히기</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>넓히기</translation>
    </message>
</context>
<context>
    <name>tilewave::FailureAdvisor</name>
    <message>
        <source>Looking for the missing tile</source>
        <translation>없는 타일 찾는 중</translation>
    </message>
    <message>
        <source>The solver struggled with these rules.</source>
        <translation>이 규칙은 솔버가 풀기 어려웠습니다.</translation>
    </message>
    <message>
        <source>Drop the Pin at %1</source>
        <translation>%1의 핀 빼기</translation>
    </message>
    <message>
        <source>Drop the Goal</source>
        <translation>목표 빼기</translation>
    </message>
    <message>
        <source>Allow &quot;%1&quot; There</source>
        <translation>그 자리에 &quot;%1&quot; 허용</translation>
    </message>
    <message>
        <source>Export a Template…</source>
        <translation>틀 내보내기…</translation>
    </message>
    <message>
        <source>Export a Template to Paint</source>
        <translation>그려 넣을 틀 내보내기</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 그림 (*.png)</translation>
    </message>
    <message>
        <source>missing-tile</source>
        <translation>없는 타일</translation>
    </message>
    <message>
        <source>This map is %1% %2. With no guide, a map can drift into one terrain.</source>
        <translation>이 맵은 %1%가 %2입니다. 가이드가 없으면 맵이 한 지형으로 쏠릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Use the Landscape</source>
        <translation>지형 가이드 쓰기</translation>
    </message>
</context>
<context>
    <name>tilewave::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the project under another name</source>
        <translation>프로젝트를 다른 이름으로 저장합니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Close Tilewave</source>
        <translation>Tilewave를 닫습니다</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>PNG Sca&amp;le</source>
        <translation>PNG 배율(&amp;L)</translation>
    </message>
    <message>
        <source>land</source>
        <translation>땅</translation>
    </message>
    <message>
        <source>Export the Map</source>
        <translation>맵 내보내기</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>사본</translation>
    </message>
    <message>
        <source>&amp;Close Map</source>
        <translation>맵 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Close the map that is shown</source>
        <translation>보고 있는 맵을 닫습니다</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>새 맵(&amp;N)…</translation>
    </message>
    <message>
        <source>Start an empty map from a sheet or a Tiled tileset</source>
        <translation>시트나 Tiled 타일셋으로 빈 맵을 시작합니다</translation>
    </message>
    <message>
        <source>Choose the New Map&apos;s Sheet or Tileset</source>
        <translation>새 맵의 시트나 타일셋 고르기</translation>
    </message>
    <message>
        <source>New &amp;Generated Map</source>
        <translation>새 생성 맵(&amp;G)</translation>
    </message>
    <message>
        <source>map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Save the project, or the map into its own file</source>
        <translation>프로젝트를 저장하거나, 맵을 원래 파일에 저장합니다</translation>
    </message>
    <message>
        <source>Open a project, a map from Tiled, Godot or LDtk, a tileset or a sample picture</source>
        <translation>프로젝트, Tiled·Godot·LDtk 맵, 타일셋 또는 샘플 그림을 엽니다</translation>
    </message>
    <message>
        <source>Le&amp;vel</source>
        <translation>레벨(&amp;V)</translation>
    </message>
    <message>
        <source>Export Aga&amp;in</source>
        <translation>다시 내보내기(&amp;I)</translation>
    </message>
    <message>
        <source>Write the map to the file that it was last exported to</source>
        <translation>마지막으로 내보낸 파일에 맵을 씁니다</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Export Aga&amp;in to %1</source>
        <translation>%1(으)로 다시 내보내기(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tilewave::FindingsList</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>No problems: every tile has a partner on every side, can be surrounded, and can meet the rest.</source>
        <translation>문제가 없습니다. 모든 타일은 변마다 짝이 있고, 사방을 둘러쌀 수 있으며, 나머지 타일과 만날 수 있습니다.</translation>
    </message>
    <message>
        <source>Double-click to let them meet.</source>
        <translation>두 번 클릭하면 서로 맞닿을 수 있게 됩니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::FitsPanel</name>
    <message>
        <source>List the tiles that do not fit instead, to allow one.</source>
        <translation>맞지 않는 타일을 대신 나열하여 허용할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>쌍</translation>
    </message>
    <message>
        <source>Misfits</source>
        <translation>안 맞는 것</translation>
    </message>
    <message>
        <source>What &quot;%1&quot; can have %2: %3 of %4</source>
        <translation>&quot;%1&quot;의 %2에 올 수 있는 것: %4개 중 %3개</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>허용</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>금지</translation>
    </message>
</context>
<context>
    <name>tilewave::FloatingSelection</name>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>돌리기</translation>
    </message>
</context>
<context>
    <name>tilewave::FloorSlider</name>
    <message>
        <source>Cut the map off above this floor, and work on it (Page Up and Page Down)</source>
        <translation>이 층 위를 잘라 내고 이 층에서 작업합니다 (Page Up, Page Down)</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>층</translation>
    </message>
    <message>
        <source>all</source>
        <translation>전체</translation>
    </message>
</context>
<context>
    <name>tilewave::GalleryMenu</name>
    <message>
        <source>Built-in sources</source>
        <translation>기본 소스</translation>
    </message>
</context>
<context>
    <name>tilewave::GoalDialog</name>
    <message>
        <source>What must hold of the tiles</source>
        <translation>타일이 지켜야 할 것</translation>
    </message>
    <message>
        <source>Tick the tiles that the goal is about.</source>
        <translation>목표에 해당하는 타일을 체크하세요.</translation>
    </message>
    <message>
        <source>Two tiles are joined only where a road leaves one and enters the other.</source>
        <translation>도로가 한 타일에서 나와 다른 타일로 들어갈 때만 두 타일이 이어집니다.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Only by their road sides</source>
        <translation>도로가 난 변으로만</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>이어짐</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>층</translation>
    </message>
    <message>
        <source>The first number is larger than the second.</source>
        <translation>첫째 수가 둘째 수보다 큽니다.</translation>
    </message>
    <message>
        <source>The rules show no side by which a road leaves these tiles.</source>
        <translation>규칙에 이 타일에서 도로가 나가는 변이 없습니다.</translation>
    </message>
    <message>
        <source>Find a tile</source>
        <translation>타일 찾기</translation>
    </message>
    <message>
        <source>Select cells before you add the goal, to keep it to those</source>
        <translation>목표를 일부에만 적용하려면 추가하기 전에 칸을 선택하세요</translation>
    </message>
    <message>
        <source>Tick the tiles that can be walked on, as their collision, terrains or open sides say</source>
        <translation>충돌, 지형, 열린 면에 따라 걸을 수 있는 타일을 체크합니다</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>걸을 수 있음</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>맵 전체</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1부터 %2까지</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>The Route tool sets these by two clicks on the map.</source>
        <translation>경로 도구로 맵을 두 번 클릭해 정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Untick all the tiles</source>
        <translation>모든 타일의 체크를 해제합니다</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>tilewave::GoalsPanel</name>
    <message>
        <source>Change the chosen goal</source>
        <translation>고른 목표 바꾸기</translation>
    </message>
    <message>
        <source>Do without the chosen goal</source>
        <translation>고른 목표 없애기</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Every map that is generated meets these exactly, or says which it could not.</source>
        <translation>생성하는 모든 맵이 이 목표를 정확히 지키거나, 지키지 못한 목표를 알려 줍니다.</translation>
    </message>
    <message>
        <source>Change as little of the map as it takes to meet the goals again</source>
        <translation>목표를 다시 만족하도록 맵을 조금만 바꿉니다</translation>
    </message>
    <message>
        <source>Repair the Map</source>
        <translation>맵 고치기</translation>
    </message>
    <message>
        <source>The map no longer meets the goal &quot;%1&quot;.</source>
        <translation>맵이 더는 &quot;%1&quot; 목표를 만족하지 않습니다.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>고치기</translation>
    </message>
</context>
<context>
    <name>tilewave::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual…</source>
        <translation>설명서(&amp;M)…</translation>
    </message>
    <message>
        <source>Read how to use Tilewave</source>
        <translation>Tilewave 사용법을 읽습니다</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>명령 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Run any command by typing part of its name</source>
        <translation>이름의 일부를 입력해 어떤 명령이든 실행합니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>단축키(&amp;S)…</translation>
    </message>
    <message>
        <source>List the keys, and change them</source>
        <translation>단축키를 보고 바꿉니다</translation>
    </message>
    <message>
        <source>&amp;About Tilewave</source>
        <translation>Tilewave 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>버전을 보여 줍니다</translation>
    </message>
    <message>
        <source>About Tilewave</source>
        <translation>Tilewave 정보</translation>
    </message>
    <message>
        <source>Tilewave %1

A map editor built on Wave Function Collapse.</source>
        <translation>Tilewave %1

파동 함수 붕괴로 만든 맵 편집기입니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>tilewave::KitPanel</name>
    <message>
        <source>Without this, only the example and the pairs that you allow fit.</source>
        <translation>끄면 예시와 직접 허용한 쌍만 맞습니다.</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>소켓</translation>
    </message>
    <message>
        <source>Rules from</source>
        <translation>규칙 출처</translation>
    </message>
    <message>
        <source>A cell&apos;s width, in the models&apos; units</source>
        <translation>칸의 너비(모델 단위)</translation>
    </message>
    <message>
        <source>A cell&apos;s height, in the models&apos; units</source>
        <translation>칸의 높이(모델 단위)</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>The axis that is up in the glTF and OBJ files</source>
        <translation>glTF와 OBJ 파일에서 위를 향하는 축</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>위쪽 축</translation>
    </message>
    <message>
        <source>The models&apos; origin, from the cell&apos;s west (0) to its east (1)</source>
        <translation>모델의 원점: 칸의 서쪽(0)에서 동쪽(1)까지</translation>
    </message>
    <message>
        <source>The models&apos; origin, from the cell&apos;s north (0) to its south (1)</source>
        <translation>모델의 원점: 칸의 북쪽(0)에서 남쪽(1)까지</translation>
    </message>
    <message>
        <source>The models&apos; origin, from the cell&apos;s floor (0) to its top (1)</source>
        <translation>모델의 원점: 칸의 바닥(0)에서 천장(1)까지</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>피벗</translation>
    </message>
    <message>
        <source>How much faces that get one socket may differ</source>
        <translation>같은 소켓을 받는 면끼리 달라도 되는 정도</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>둘레</translation>
    </message>
    <message>
        <source>What is taken to lie just outside the map there. The outermost cells have to fit it.</source>
        <translation>그쪽 맵 바로 바깥에 있다고 보는 것입니다. 가장 바깥 칸은 여기에 맞아야 합니다.</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>무엇이든</translation>
    </message>
    <message>
        <source>Anything, but no cell is empty</source>
        <translation>무엇이든, 단 빈 칸은 없이</translation>
    </message>
    <message>
        <source>Guess the ground, what stands on a floor, the weights, and which faces look alike. Without this, only outlines are compared.</source>
        <translation>바닥, 바닥 위에 서는 것, 가중치, 닮은 면을 추측합니다. 끄면 윤곽만 비교합니다.</translation>
    </message>
    <message>
        <source>Propose how the kit is used</source>
        <translation>키트 쓰는 법 제안</translation>
    </message>
</context>
<context>
    <name>tilewave::LadderDialog</name>
    <message>
        <source>Your Own Terrains</source>
        <translation>나만의 지형</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>List them from the deepest to the highest. Each may touch itself and those next to it in the list. Rules &gt; Swap the Tile&apos;s Art gives one a picture.</source>
        <translation>가장 깊은 것부터 가장 높은 것까지 나열하세요. 각 지형은 자기 자신과 목록의 바로 위아래 지형에 맞닿을 수 있습니다. 그림은 규칙 &gt; 타일 그림 바꾸기로 넣습니다.</translation>
    </message>
    <message>
        <source>terrain %1</source>
        <translation>지형 %1</translation>
    </message>
    <message>
        <source>Give each terrain a name of its own.</source>
        <translation>지형마다 서로 다른 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>Put the water before the land.</source>
        <translation>물을 땅보다 앞에 두세요.</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>지형</translation>
    </message>
</context>
<context>
    <name>tilewave::LandDesk</name>
    <message>
        <source>4-bit</source>
        <translation>4비트</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8비트</translation>
    </message>
    <message>
        <source>Step to add a cell of land, or paint your own.</source>
        <translation>한 단계씩 땅을 더하거나 직접 칠해 보세요.</translation>
    </message>
    <message>
        <source>%1 becomes land: %2. The numbers beside it change too.</source>
        <translation>%1 칸이 땅이 됩니다: %2. 옆 칸의 번호도 바뀝니다.</translation>
    </message>
    <message>
        <source>%1 becomes land. No side of it touches land, so its number is 0.</source>
        <translation>%1이(가) 땅이 됩니다. 땅에 닿은 변이 없으므로 번호는 0입니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::LandMenu</name>
    <message>
        <source>&amp;Land</source>
        <translation>땅(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Autotiling</source>
        <translation>자동 타일(&amp;A)</translation>
    </message>
    <message>
        <source>Off, land is plain squares</source>
        <translation>끄면 땅이 단순한 네모로 보입니다</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>번호(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>없음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;4-bit</source>
        <translation>&amp;4비트</translation>
    </message>
    <message>
        <source>&amp;8-bit</source>
        <translation>&amp;8비트</translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation>시연(&amp;D)</translation>
    </message>
    <message>
        <source>Watch a brush paint by itself</source>
        <translation>브러시가 스스로 칠하는 모습을 봅니다</translation>
    </message>
    <message>
        <source>&amp;Fill with Terrain</source>
        <translation>지형으로 채우기(&amp;F)</translation>
    </message>
    <message>
        <source>Make a map whose coast is this land&apos;s</source>
        <translation>이 땅을 해안선으로 하는 맵을 만듭니다</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Fill with Terrain</source>
        <translation>지형으로 채우기</translation>
    </message>
    <message>
        <source>&amp;Import Mask…</source>
        <translation>마스크 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Take the land from a picture&apos;s bright pixels</source>
        <translation>그림의 밝은 픽셀을 땅으로 삼습니다</translation>
    </message>
    <message>
        <source>Import a Land Mask</source>
        <translation>땅 마스크 가져오기</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>비우기(&amp;C)</translation>
    </message>
    <message>
        <source>Make it all water</source>
        <translation>모두 물로 만듭니다</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Use a &amp;Sheet…</source>
        <translation>시트 사용(&amp;S)…</translation>
    </message>
    <message>
        <source>Draw the land with your own autotiles</source>
        <translation>직접 만든 자동 타일로 땅을 그립니다</translation>
    </message>
    <message>
        <source>Open an Autotile Sheet</source>
        <translation>자동 타일 시트 열기</translation>
    </message>
    <message>
        <source>&amp;Built-in Coast</source>
        <translation>기본 해안(&amp;B)</translation>
    </message>
    <message>
        <source>Draw the land with foam, sand and grass</source>
        <translation>물거품, 모래, 풀로 땅을 그립니다</translation>
    </message>
    <message>
        <source>&amp;Export the Coast as a Sheet</source>
        <translation>해안을 시트로 내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>%1 tiles: %2…</source>
        <translation>타일 %1개: %2…</translation>
    </message>
    <message>
        <source>Export the Coast</source>
        <translation>해안 내보내기</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 그림 (*.png)</translation>
    </message>
    <message>
        <source>Import Mask</source>
        <translation>마스크 가져오기</translation>
    </message>
    <message>
        <source>Change Art</source>
        <translation>그림 변경</translation>
    </message>
    <message>
        <source>Write the built-in coast as a sheet in this layout</source>
        <translation>내장 해안을 이 배치의 시트로 씁니다</translation>
    </message>
    <message>
        <source>&amp;Water</source>
        <translation>물(&amp;W)</translation>
    </message>
    <message>
        <source>Off, the layers beneath show round the land</source>
        <translation>끄면 땅 둘레로 아래 레이어가 보입니다</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>땅</translation>
    </message>
</context>
<context>
    <name>tilewave::LandPanel</name>
    <message>
        <source>Drag to paint land, and drag with the right button to erase it.

A cell&apos;s number is the sum of its land neighbours, and picks its tile. With 4 bits, up is 1, right 2, down 4 and left 8. With 8 bits the corners count too, where both their sides are land.</source>
        <translation>끌어서 땅을 칠하고, 오른쪽 버튼으로 끌어서 지웁니다.

칸의 번호는 땅인 이웃의 합이며, 이 번호로 타일을 고릅니다. 4비트에서는 위 1, 오른쪽 2, 아래 4, 왼쪽 8입니다. 8비트에서는 양옆이 모두 땅인 모서리도 셉니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>땅</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Width, in cells</source>
        <translation>너비(칸)</translation>
    </message>
    <message>
        <source>Height, in cells</source>
        <translation>높이(칸)</translation>
    </message>
    <message>
        <source>Resize Land</source>
        <translation>땅 크기 변경</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The built-in coast</source>
        <translation>기본 해안</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>&amp;6-bit</source>
        <translation>&amp;6비트</translation>
    </message>
    <message>
        <source>Drag to paint land, and drag with the right button to erase it.

A hexagon&apos;s number is the sum of its land neighbours, and picks one of 64 tiles. Its six sides count 1, 2, 4, 8, 16 and 32, clockwise.</source>
        <translation>끌어서 땅을 칠하고, 오른쪽 버튼으로 끌어서 지웁니다.

육각형의 숫자는 이웃한 땅의 합이며, 64개 타일 중 하나를 고릅니다. 여섯 변은 시계 방향으로 1, 2, 4, 8, 16, 32입니다.</translation>
    </message>
    <message>
        <source>The shape of the cells. All the layers of a map share it.</source>
        <translation>칸의 모양입니다. 맵의 모든 레이어가 함께 씁니다.</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>격자 바꾸기</translation>
    </message>
</context>
<context>
    <name>tilewave::LayerMenu</name>
    <message>
        <source>L&amp;ayer</source>
        <translation>레이어(&amp;A)</translation>
    </message>
    <message>
        <source>L&amp;and</source>
        <translation>땅(&amp;A)</translation>
    </message>
    <message>
        <source>Paint land with autotiles, on a layer of its own</source>
        <translation>별도의 레이어에 자동 타일로 땅을 칠합니다</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>&amp;Bring In</source>
        <translation>맵에 합치기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Empty Layer</source>
        <translation>빈 레이어(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Generated Layer</source>
        <translation>생성 레이어(&amp;G)</translation>
    </message>
    <message>
        <source>Generated from a &amp;File…</source>
        <translation>파일에서 생성(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a layer with the rules of a tileset, an example or a project</source>
        <translation>타일셋, 예제 또는 프로젝트의 규칙을 쓰는 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>Add a Generated Layer</source>
        <translation>생성 레이어 추가</translation>
    </message>
    <message>
        <source>&amp;Land Layer</source>
        <translation>땅 레이어(&amp;L)</translation>
    </message>
    <message>
        <source>Add a layer of autotiled land, round which the other layers show</source>
        <translation>둘레로 다른 레이어가 보이는 자동 타일 땅 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>Add Land</source>
        <translation>땅 추가</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>레이어 올리기(&amp;R)</translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation>레이어를 위로 옮깁니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>L&amp;ower Layer</source>
        <translation>레이어 내리기(&amp;O)</translation>
    </message>
    <message>
        <source>Move the layer down</source>
        <translation>레이어를 아래로 옮깁니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>&amp;Group Layers</source>
        <translation>레이어 그룹화(&amp;G)</translation>
    </message>
    <message>
        <source>Put the selected layers in a group</source>
        <translation>선택한 레이어를 그룹에 넣습니다</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>그룹 해제(&amp;U)</translation>
    </message>
    <message>
        <source>Remove the group, and keep its layers</source>
        <translation>그룹을 없애고 그 안의 레이어는 남깁니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Re&amp;move Layer</source>
        <translation>레이어 삭제(&amp;M)</translation>
    </message>
    <message>
        <source>Remove the selected layers</source>
        <translation>선택한 레이어를 삭제합니다</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>레이어 삭제</translation>
    </message>
    <message>
        <source>R&amp;ename Layer</source>
        <translation>레이어 이름 바꾸기(&amp;E)</translation>
    </message>
    <message>
        <source>Give the layer another name</source>
        <translation>레이어에 다른 이름을 붙입니다</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;Show or Hide</source>
        <translation>보이기/숨기기(&amp;S)</translation>
    </message>
    <message>
        <source>Show or hide the selected layers</source>
        <translation>선택한 레이어를 보이거나 숨깁니다</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show or Hide</source>
        <translation>보이기/숨기기</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock</source>
        <translation>잠그기/잠금 해제(&amp;K)</translation>
    </message>
    <message>
        <source>Keep the selected layers from changing, or let them</source>
        <translation>선택한 레이어가 바뀌지 않게 하거나 다시 바뀔 수 있게 합니다</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>잠그기/잠금 해제</translation>
    </message>
    <message>
        <source>Learn from Selec&amp;ted Layers</source>
        <translation>선택한 레이어에서 배우기(&amp;T)</translation>
    </message>
    <message>
        <source>Use the Last Ru&amp;les</source>
        <translation>마지막 규칙 사용(&amp;L)</translation>
    </message>
    <message>
        <source>Give this layer the rules that you last worked with</source>
        <translation>마지막으로 작업한 규칙을 이 레이어에 줍니다</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>땅</translation>
    </message>
    <message>
        <source>Bring In</source>
        <translation>맵에 합치기</translation>
    </message>
    <message>
        <source>Add a layer to paint or fill</source>
        <translation>칠하거나 채울 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>&amp;Object Layer</source>
        <translation>오브젝트 레이어(&amp;O)</translation>
    </message>
    <message>
        <source>Add a layer for points, boxes and tile objects</source>
        <translation>점, 상자, 타일 오브젝트를 놓을 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>레이어 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Add a copy of the layer above it</source>
        <translation>레이어의 복사본을 그 위에 추가합니다</translation>
    </message>
    <message>
        <source>Merge Do&amp;wn</source>
        <translation>아래로 합치기(&amp;W)</translation>
    </message>
    <message>
        <source>Put the layer&apos;s tiles or objects into the layer beneath it</source>
        <translation>레이어의 타일이나 오브젝트를 아래 레이어에 넣습니다</translation>
    </message>
    <message>
        <source>Learn rules from the selected layers as they are now. They are then filled together.</source>
        <translation>선택한 레이어의 지금 모습에서 규칙을 배웁니다. 그 뒤로는 함께 채워집니다.</translation>
    </message>
    <message>
        <source>Learn from the Sele&amp;ction</source>
        <translation>선택 영역에서 배우기(&amp;C)</translation>
    </message>
    <message>
        <source>Learn rules from only the selected cells of the selected layers</source>
        <translation>선택한 레이어의 선택한 칸에서만 규칙을 배웁니다</translation>
    </message>
    <message>
        <source>New Map Like T&amp;his</source>
        <translation>이것과 비슷한 새 맵(&amp;H)</translation>
    </message>
    <message>
        <source>Learn from the selection, or from the whole map, and generate another map in a new tab</source>
        <translation>선택 영역이나 맵 전체에서 배워 새 탭에 다른 맵을 생성합니다</translation>
    </message>
    <message>
        <source>&amp;Scatter Layer</source>
        <translation>흩뿌리기 레이어(&amp;S)</translation>
    </message>
    <message>
        <source>Add a layer that scatters houses, trees or other pieces</source>
        <translation>집, 나무 같은 조각을 흩뿌리는 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>&amp;Road Layer</source>
        <translation>길 레이어(&amp;R)</translation>
    </message>
    <message>
        <source>Add a layer of roads that join doors and places, or of rivers</source>
        <translation>문과 장소를 잇는 길이나 강의 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>길</translation>
    </message>
    <message>
        <source>&amp;Marker Layer</source>
        <translation>마커 레이어(&amp;M)</translation>
    </message>
    <message>
        <source>Add a layer with a start, an exit and treasure that can all be walked to</source>
        <translation>모두 걸어서 닿을 수 있는 시작점, 출구, 보물 레이어를 추가합니다</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>마커</translation>
    </message>
</context>
<context>
    <name>tilewave::LayerPanel</name>
    <message>
        <source>Add a layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>This layer is hidden.</source>
        <translation>이 레이어는 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>The water of &quot;%1&quot; covers this layer. Hide that layer, or turn its Water off.</source>
        <translation>&quot;%1&quot; 레이어의 물이 이 레이어를 덮고 있습니다. 그 레이어를 숨기거나 물을 끄세요.</translation>
    </message>
    <message>
        <source>Layers that are set aside are saved, but not drawn or exported. Click one to work on it.</source>
        <translation>따로 둔 레이어는 저장되지만 그려지거나 내보내지지 않습니다. 작업하려면 클릭하세요.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Opacity: %1%</source>
        <translation>불투명도: %1%</translation>
    </message>
</context>
<context>
    <name>tilewave::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Set aside (%1):</source>
        <translation>따로 둠 (%1):</translation>
    </message>
    <message>
        <source>This has a grid of its own, and is not drawn or exported. Click it to work on it, or add it to this map with Layer &gt; Bring In.</source>
        <translation>격자가 따로 있어 그려지거나 내보내지지 않습니다. 클릭해서 작업하거나, 레이어 &gt; 맵에 합치기로 이 맵에 추가하세요.</translation>
    </message>
    <message>
        <source>Shown. Click to hide it.</source>
        <translation>보입니다. 숨기려면 클릭하세요.</translation>
    </message>
    <message>
        <source>Hidden. Click to show it.</source>
        <translation>숨겨져 있습니다. 보이려면 클릭하세요.</translation>
    </message>
    <message>
        <source>Locked. Click to unlock it.</source>
        <translation>잠겨 있습니다. 잠금을 해제하려면 클릭하세요.</translation>
    </message>
    <message>
        <source>Its group is locked.</source>
        <translation>그룹이 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Click to lock it.</source>
        <translation>잠그려면 클릭하세요.</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>Switch Layers</source>
        <translation>레이어 전환</translation>
    </message>
    <message>
        <source>Show or Hide</source>
        <translation>보이기/숨기기</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>잠그기/잠금 해제</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>레이어 이동</translation>
    </message>
    <message>
        <source>%1. Linked layers share their rules, and are filled together.</source>
        <translation>%1. 연결된 레이어는 규칙을 함께 쓰고 함께 채워집니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::Legend</name>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>The ladder: terrains that are joined by an arrow may touch.</source>
        <translation>지형 단계: 화살표로 이어진 지형끼리 맞닿을 수 있습니다.</translation>
    </message>
    <message>
        <source>The source&apos;s tiles</source>
        <translation>소스의 타일</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
</context>
<context>
    <name>tilewave::LessonDialog</name>
    <message>
        <source>A question in words</source>
        <translation>서술형 문제</translation>
    </message>
    <message>
        <source>Which cell is choice %1?</source>
        <translation>%1번째 선택은 어느 칸일까요?</translation>
    </message>
    <message>
        <source>Each line is a paragraph.</source>
        <translation>한 줄이 한 문단입니다.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>If this choice makes no exercise, the next that does is taken.</source>
        <translation>이 선택으로 문제를 낼 수 없으면, 낼 수 있는 다음 선택을 씁니다.</translation>
    </message>
    <message>
        <source>How many steps the cell is from the chosen one</source>
        <translation>고른 칸에서 몇 칸 떨어진 칸인지 정합니다</translation>
    </message>
    <message>
        <source>Edit the Lesson</source>
        <translation>수업 편집</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>The lesson also keeps the set-up, the view, the size of a step and the class&apos;s choices, as they are now.</source>
        <translation>설정, 보기, 단계 크기, 학급의 선택도 지금 그대로 수업에 저장됩니다.</translation>
    </message>
    <message>
        <source>+ Words</source>
        <translation>+ 서술형</translation>
    </message>
    <message>
        <source>Add a question that is answered in words</source>
        <translation>말로 답하는 문제를 추가합니다</translation>
    </message>
    <message>
        <source>+ Losses</source>
        <translation>+ 사라질 후보</translation>
    </message>
    <message>
        <source>Add an exercise: what will a cell lose?</source>
        <translation>칸에서 어떤 후보가 사라질지 묻는 문제를 추가합니다</translation>
    </message>
    <message>
        <source>+ Next Cell</source>
        <translation>+ 다음 칸</translation>
    </message>
    <message>
        <source>Add an exercise: which cell comes next?</source>
        <translation>다음이 어느 칸인지 묻는 문제를 추가합니다</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Run A</source>
        <translation>실행 A</translation>
    </message>
    <message>
        <source>Run B</source>
        <translation>실행 B</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>What does choice %1 take from a cell %2 away?</source>
        <translation>%1번째 선택으로 %2칸 떨어진 칸에서 무엇이 사라질까요?</translation>
    </message>
</context>
<context>
    <name>tilewave::LessonMenu</name>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>수업 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson of your own</source>
        <translation>직접 만든 수업을 엽니다</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>수업 열기</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>수업 (*.lesson)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>수업(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>사본 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>수업 저장</translation>
    </message>
    <message>
        <source>my</source>
        <translation>내 수업</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Go back to the editor</source>
        <translation>편집기로 돌아갑니다</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 읽는 중</translation>
    </message>
    <message>
        <source>Export &amp;Frames…</source>
        <translation>프레임 내보내기(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Frames</source>
        <translation>프레임을 저장할 폴더 선택</translation>
    </message>
    <message>
        <source>Export the &amp;Event Log…</source>
        <translation>이벤트 기록 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Write every event, with its sentence</source>
        <translation>모든 이벤트를 설명과 함께 저장합니다</translation>
    </message>
    <message>
        <source>Export the Event Log</source>
        <translation>이벤트 기록 내보내기</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 쓰는 중</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>Open this lesson in the classroom</source>
        <translation>이 수업을 교실에서 엽니다</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>편집(&amp;D)…</translation>
    </message>
    <message>
        <source>Change this lesson&apos;s text and questions, and save it</source>
        <translation>이 수업의 본문과 문제를 고쳐 저장합니다</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Write this lesson as it is set up now, with the class&apos;s choices</source>
        <translation>지금 설정된 수업을 학급의 선택과 함께 저장합니다</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>다음 수업(&amp;N)</translation>
    </message>
    <message>
        <source>Open the next lesson of this course</source>
        <translation>이 과정의 다음 수업을 엽니다</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>이전 수업(&amp;P)</translation>
    </message>
    <message>
        <source>Open the lesson before this one</source>
        <translation>바로 앞 수업을 엽니다</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 문서 (*.pdf)</translation>
    </message>
    <message>
        <source>Export a &amp;Worksheet…</source>
        <translation>학습지 내보내기(&amp;W)…</translation>
    </message>
    <message>
        <source>Write the questions as a PDF. Each seed gives other exercises.</source>
        <translation>문제를 PDF로 저장합니다. 시드마다 문제가 달라집니다.</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Export the Answer &amp;Key…</source>
        <translation>정답지 내보내기(&amp;K)…</translation>
    </message>
    <message>
        <source>Write this seed&apos;s worksheet with its answers</source>
        <translation>이 시드의 학습지를 정답과 함께 저장합니다</translation>
    </message>
    <message>
        <source>key</source>
        <translation>정답지</translation>
    </message>
    <message>
        <source>Write a captioned picture of each step</source>
        <translation>단계마다 설명이 달린 그림을 저장합니다</translation>
    </message>
    <message>
        <source>Export an &amp;Animation…</source>
        <translation>애니메이션 내보내기(&amp;A)…</translation>
    </message>
    <message>
        <source>Write those pictures as a GIF, for slides</source>
        <translation>그 그림들을 슬라이드용 GIF로 저장합니다</translation>
    </message>
    <message>
        <source>Export an Animation</source>
        <translation>애니메이션 내보내기</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF 애니메이션 (*.gif)</translation>
    </message>
</context>
<context>
    <name>tilewave::LessonPanel</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>문제 %1 / %2</translation>
    </message>
</context>
<context>
    <name>tilewave::LikenessLabel</name>
    <message>
        <source>a copy of the example</source>
        <translation>예제의 복사본</translation>
    </message>
    <message>
        <source>plainer than the example</source>
        <translation>예제보다 단조로움</translation>
    </message>
    <message>
        <source>%1  &lt;b&gt;⚠ %2&lt;/b&gt;</source>
        <translation>%1  &lt;b&gt;⚠ %2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>How much of the example&apos;s mix of tiles the new cells have, and how much of them stands in the example all but unchanged</source>
        <translation>새 칸이 예제의 타일 구성을 얼마나 유지하는지, 그리고 그중 얼마가 예제에 거의 그대로 있는지</translation>
    </message>
</context>
<context>
    <name>tilewave::MainWindow</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>언어(&amp;G)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>%1[*] – Tilewave</source>
        <translation>%1[*] – Tilewave</translation>
    </message>
    <message>
        <source>Ne&amp;xt Map</source>
        <translation>다음 맵(&amp;X)</translation>
    </message>
    <message>
        <source>Show the next tab</source>
        <translation>다음 탭을 보여 줍니다</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Pre&amp;vious Map</source>
        <translation>이전 맵(&amp;V)</translation>
    </message>
    <message>
        <source>Show the tab before</source>
        <translation>이전 탭을 보여 줍니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
</context>
<context>
    <name>tilewave::ManualWindow</name>
    <message>
        <source>Tilewave Manual</source>
        <translation>Tilewave 설명서</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Find in the page</source>
        <translation>페이지에서 찾기</translation>
    </message>
</context>
<context>
    <name>tilewave::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>맵</translation>
    </message>
</context>
<context>
    <name>tilewave::MapMenu</name>
    <message>
        <source>&amp;Map</source>
        <translation>맵(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>새 시드(&amp;N)</translation>
    </message>
    <message>
        <source>Make another map, from a random seed</source>
        <translation>임의의 시드로 다른 맵을 만듭니다</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>생성(&amp;G)</translation>
    </message>
    <message>
        <source>Make this seed&apos;s whole map at once</source>
        <translation>이 시드의 맵을 한 번에 만듭니다</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Watch the map form, or pause</source>
        <translation>맵이 만들어지는 과정을 보거나 멈춥니다</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>단계(&amp;S)</translation>
    </message>
    <message>
        <source>Make one choice</source>
        <translation>선택을 한 번 합니다</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>처음으로(&amp;R)</translation>
    </message>
    <message>
        <source>Go back to the empty board</source>
        <translation>빈 판으로 돌아갑니다</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>S&amp;mooth Borders</source>
        <translation>부드러운 경계(&amp;M)</translation>
    </message>
    <message>
        <source>Draw autotiled borders between terrains, in exports too</source>
        <translation>지형 사이의 경계를 자동 타일로 그립니다. 내보낼 때도 적용됩니다</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Smooth Borders</source>
        <translation>부드러운 경계</translation>
    </message>
    <message>
        <source>Drop the &amp;Outline</source>
        <translation>윤곽 해제(&amp;O)</translation>
    </message>
    <message>
        <source>Let the coast leave the painted land&apos;s</source>
        <translation>해안선이 칠한 땅을 따르지 않게 합니다</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add a Goal…</source>
        <translation>목표 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Make tiles join up, lead somewhere, or be so many</source>
        <translation>타일을 잇거나, 어딘가로 이끌거나, 개수를 정합니다</translation>
    </message>
    <message>
        <source>Rub Out the S&amp;ketch</source>
        <translation>스케치 지우기(&amp;K)</translation>
    </message>
    <message>
        <source>E&amp;xtend…</source>
        <translation>넓히기(&amp;X)…</translation>
    </message>
    <message>
        <source>Add cells on any side, and keep those that are there. You can also drag the map&apos;s edge.</source>
        <translation>기존 칸은 그대로 두고 원하는 쪽에 칸을 더합니다. 맵의 가장자리를 끌어도 됩니다.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>크기 조절(&amp;Z)…</translation>
    </message>
    <message>
        <source>Give the map another size, and choose where its cells stay</source>
        <translation>맵의 크기를 바꾸고, 칸을 어디에 둘지 고릅니다</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>&amp;Crop to the Selection</source>
        <translation>선택 영역으로 자르기(&amp;C)</translation>
    </message>
    <message>
        <source>Keep only the box round the selection</source>
        <translation>선택 영역을 둘러싼 상자만 남깁니다</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
    <message>
        <source>Take back all that was sketched, and all terrain that was painted</source>
        <translation>스케치와 칠한 지형을 모두 되돌립니다</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Take the last choice back</source>
        <translation>마지막 선택을 무릅니다</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>Shift+F10</source>
        <translation>Shift+F10</translation>
    </message>
    <message>
        <source>End&amp;less</source>
        <translation>끝없이(&amp;L)</translation>
    </message>
    <message>
        <source>Make the map a window on a world with no edges</source>
        <translation>맵을 가장자리 없는 세계를 보는 창으로 만듭니다</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>끝없이</translation>
    </message>
    <message>
        <source>The map is now a window on an endless world. Pan or walk, and the window follows.</source>
        <translation>이제 맵은 끝없는 세계를 보는 창입니다. 화면을 옮기거나 걸으면 창이 따라옵니다.</translation>
    </message>
    <message>
        <source>The map is now a window on an endless world. Zoom in and pan, and the window follows.</source>
        <translation>이제 맵은 끝없는 세계를 보는 창입니다. 확대해서 화면을 옮기면 창이 따라옵니다.</translation>
    </message>
    <message>
        <source>&amp;Follow the View</source>
        <translation>화면 따라가기(&amp;F)</translation>
    </message>
    <message>
        <source>Move the window on the endless world as you pan. Turn this off to keep the window for an export.</source>
        <translation>화면을 옮길 때 끝없는 세계의 창도 옮깁니다. 내보낼 창을 고정하려면 끄세요.</translation>
    </message>
    <message>
        <source>What was drawn here has been replaced by a window on an endless world. Its file is as it was.</source>
        <translation>여기에 그린 것이 끝없는 세계를 보는 창으로 바뀌었습니다. 원래 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>되돌리기</translation>
    </message>
</context>
<context>
    <name>tilewave::MapTabs</name>
    <message>
        <source>Open maps</source>
        <translation>열린 맵</translation>
    </message>
</context>
<context>
    <name>tilewave::MarkersPage</name>
    <message>
        <source>They are placed in this order</source>
        <translation>이 순서대로 배치됩니다</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>마커</translation>
    </message>
    <message>
        <source>The name and the class of its objects</source>
        <translation>오브젝트의 이름이자 클래스</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>How many there are</source>
        <translation>몇 개를 놓을지</translation>
    </message>
    <message>
        <source>Walk apart</source>
        <translation>걸음 간격</translation>
    </message>
    <message>
        <source>The fewest steps from any marker that is placed before it</source>
        <translation>먼저 놓인 마커에서 떨어질 최소 걸음 수</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>놓일 땅</translation>
    </message>
    <message>
        <source>The ground that it may stand on</source>
        <translation>놓일 수 있는 땅</translation>
    </message>
    <message>
        <source>Any walkable ground</source>
        <translation>걸을 수 있는 모든 땅</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>가까이</translation>
    </message>
    <message>
        <source>A terrain, layer or piece that it is near</source>
        <translation>가까이 둘 지형, 레이어 또는 조각</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>상관없음</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>걸을 수 있음</translation>
    </message>
    <message>
        <source>The ground that can be walked on, for all of the layer&apos;s markers</source>
        <translation>이 레이어의 모든 마커에 대해 걸을 수 있는 땅</translation>
    </message>
    <message>
        <source>As the tiles say</source>
        <translation>타일에 따름</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>마커</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Click the tile that shows the marker.</source>
        <translation>마커를 나타낼 타일을 클릭하세요.</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>그림…</translation>
    </message>
    <message>
        <source>Show the marker as a tile, and not as a point</source>
        <translation>마커를 점이 아닌 타일로 표시합니다</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Do without the chosen marker</source>
        <translation>선택한 마커를 뺍니다</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add a kind of marker</source>
        <translation>마커 종류를 추가합니다</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>tilewave::Menu3d</name>
    <message>
        <source>&amp;3D</source>
        <translation>3D(&amp;3)</translation>
    </message>
    <message>
        <source>One Floor &amp;Up</source>
        <translation>한 층 위로(&amp;U)</translation>
    </message>
    <message>
        <source>Show and work on the next floor up</source>
        <translation>한 층 위를 보이고 거기서 작업합니다</translation>
    </message>
    <message>
        <source>One Floor &amp;Down</source>
        <translation>한 층 아래로(&amp;D)</translation>
    </message>
    <message>
        <source>Show and work on the next floor down</source>
        <translation>한 층 아래를 보이고 거기서 작업합니다</translation>
    </message>
    <message>
        <source>Floor &amp;Plan</source>
        <translation>평면도(&amp;P)</translation>
    </message>
    <message>
        <source>Show one floor from above</source>
        <translation>한 층을 위에서 봅니다</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Orbit &amp;Left</source>
        <translation>왼쪽으로 돌기(&amp;L)</translation>
    </message>
    <message>
        <source>Look from a quarter turn to the left</source>
        <translation>왼쪽으로 90도 돌아서 봅니다</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Orbit &amp;Right</source>
        <translation>오른쪽으로 돌기(&amp;R)</translation>
    </message>
    <message>
        <source>Look from a quarter turn to the right</source>
        <translation>오른쪽으로 90도 돌아서 봅니다</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Teach by &amp;Example…</source>
        <translation>예시로 가르치기(&amp;E)…</translation>
    </message>
    <message>
        <source>Place a few modules, and those that touch may always do so</source>
        <translation>모듈을 몇 개 놓으면 맞닿은 것끼리 언제나 맞닿을 수 있습니다</translation>
    </message>
    <message>
        <source>Per&amp;spective</source>
        <translation>원근(&amp;S)</translation>
    </message>
    <message>
        <source>Show far things smaller</source>
        <translation>먼 것을 작게 보여 줍니다</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>S&amp;hadows</source>
        <translation>그림자(&amp;H)</translation>
    </message>
    <message>
        <source>Let the sun cast shadows</source>
        <translation>햇빛이 그림자를 드리웁니다</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>걷기(&amp;W)</translation>
    </message>
    <message>
        <source>Walk through the map at street level</source>
        <translation>거리 높이에서 맵을 걸어 다닙니다</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
</context>
<context>
    <name>tilewave::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
    <message>
        <source>Click or drag to go there</source>
        <translation>클릭하거나 끌어서 그곳으로 갑니다</translation>
    </message>
</context>
<context>
    <name>tilewave::MixPanel</name>
    <message>
        <source>About how many cells a lake or a forest is across</source>
        <translation>호수나 숲의 너비가 대략 몇 칸인지</translation>
    </message>
    <message>
        <source>Go back to the shares of the weights or the example</source>
        <translation>가중치나 예제의 비율로 되돌립니다</translation>
    </message>
    <message>
        <source>To suit the map</source>
        <translation>맵에 맞게</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Feature size</source>
        <translation>지형 크기</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>원하는 비율</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>이룬 비율</translation>
    </message>
</context>
<context>
    <name>tilewave::ModulePanel</name>
    <message>
        <source>The module to look at</source>
        <translation>살펴볼 모듈</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>모듈</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>The map may have this module.</source>
        <translation>맵에 이 모듈이 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>It may be turned about the vertical axis.</source>
        <translation>수직축을 중심으로 돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>It may be mirrored.</source>
        <translation>좌우로 뒤집을 수 있습니다.</translation>
    </message>
    <message>
        <source>How likely the module is. Its variants share this.</source>
        <translation>모듈이 나올 가능성입니다. 변형들이 나누어 갖습니다.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Faces with the same socket fit. A lopsided one ends in &gt; or &lt;, and fits only the other. Type any name, or none for the proposal.</source>
        <translation>소켓이 같은 면끼리 맞습니다. 비대칭 소켓은 &gt; 또는 &lt;로 끝나며 반대쪽하고만 맞습니다. 아무 이름이나 쓰고, 비우면 제안으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Faces with the same socket fit. One that ends in @ and a number turns with its module. Type any name, or none for the proposal.</source>
        <translation>소켓이 같은 면끼리 맞습니다. @와 숫자로 끝나는 소켓은 모듈과 함께 돕니다. 아무 이름이나 쓰고, 비우면 제안으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>A change goes to all the kit&apos;s faces that have the same socket.</source>
        <translation>키트에서 소켓이 같은 모든 면을 함께 바꿉니다.</translation>
    </message>
    <message>
        <source>Change every face like it</source>
        <translation>같은 면 모두 바꾸기</translation>
    </message>
    <message>
        <source>Another module that shares its cell, as a floor does a wall&apos;s</source>
        <translation>벽 밑의 바닥처럼 같은 칸을 함께 쓰는 다른 모듈</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>받침</translation>
    </message>
    <message>
        <source>Nothing fits this face</source>
        <translation>이 면에 맞는 것이 없습니다</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Now click a face on any module. All faces like it will fit the first.</source>
        <translation>이제 아무 모듈에서나 면을 클릭하세요. 그와 같은 면이 모두 첫 면에 맞게 됩니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::NewMapDialog</name>
    <message>
        <source>Cells across</source>
        <translation>가로 칸 수</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>세로 칸 수</translation>
    </message>
    <message>
        <source>Width, in pixels</source>
        <translation>너비(픽셀)</translation>
    </message>
    <message>
        <source>Height, in pixels</source>
        <translation>높이(픽셀)</translation>
    </message>
    <message>
        <source>Pixels round all the tiles</source>
        <translation>타일 전체 둘레의 픽셀 수</translation>
    </message>
    <message>
        <source>Pixels between tiles</source>
        <translation>타일 사이의 픽셀 수</translation>
    </message>
    <message>
        <source>%1 is transparent</source>
        <translation>%1 색은 투명</translation>
    </message>
    <message>
        <source>New Map from %1</source>
        <translation>새 맵: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>맵 크기</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>칸 크기</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>타일 %1 × %2개</translation>
    </message>
    <message>
        <source>The shape of the map&apos;s cells</source>
        <translation>맵의 칸 모양</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
</context>
<context>
    <name>tilewave::ObjectPanel</name>
    <message>
        <source>No object is selected. Click one with Select Objects, or add a point, a box or a tile with the tools beneath that.</source>
        <translation>선택한 오브젝트가 없습니다. 오브젝트 선택 도구로 클릭하거나, 그 아래 도구로 점, 상자, 타일을 추가하세요.</translation>
    </message>
    <message>
        <source>What kind of object it is to your game</source>
        <translation>게임에서 어떤 종류의 오브젝트인지</translation>
    </message>
    <message>
        <source>Across, in pixels</source>
        <translation>가로(픽셀)</translation>
    </message>
    <message>
        <source>Down, in pixels</source>
        <translation>세로(픽셀)</translation>
    </message>
    <message>
        <source>Width, in pixels</source>
        <translation>너비(픽셀)</translation>
    </message>
    <message>
        <source>Height, in pixels</source>
        <translation>높이(픽셀)</translation>
    </message>
    <message>
        <source>Degrees clockwise</source>
        <translation>시계 방향 각도</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Change Objects</source>
        <translation>오브젝트 변경</translation>
    </message>
</context>
<context>
    <name>tilewave::Page</name>
    <message>
        <source>Label</source>
        <translation>라벨</translation>
    </message>
</context>
<context>
    <name>tilewave::PalettePanel</name>
    <message>
        <source>The solver may turn or mirror the tile that you paint.</source>
        <translation>칠한 타일을 솔버가 돌리거나 뒤집을 수 있습니다.</translation>
    </message>
    <message>
        <source>Tiles to paint with</source>
        <translation>칠할 타일</translation>
    </message>
    <message>
        <source>Turn the tile to fit</source>
        <translation>맞도록 타일 돌리기</translation>
    </message>
    <message>
        <source>A click pins the module, the eraser clears one, and the right button unpins. The middle button or Alt orbits.</source>
        <translation>클릭하면 모듈이 고정되고, 지우개는 모듈을 없애며, 오른쪽 버튼은 고정을 풉니다. 가운데 버튼이나 Alt로 시점을 돌립니다.</translation>
    </message>
    <message>
        <source>Tiles go down as they are. Turn Mend on to have those round them made to fit.</source>
        <translation>타일이 그대로 놓입니다. 주변 타일을 맞추려면 맞춤을 켜세요.</translation>
    </message>
    <message>
        <source>A painted cell is pinned, and those round it are made to fit. Alt+click picks a tile from the map.</source>
        <translation>칠한 칸은 고정되고 주변 칸이 거기에 맞춰집니다. Alt+클릭으로 맵에서 타일을 집습니다.</translation>
    </message>
    <message>
        <source>Drag from cell to cell, and the terrain joins them. Every seed keeps it.</source>
        <translation>칸에서 칸으로 드래그하면 지형이 이어집니다. 모든 시드에서 유지됩니다.</translation>
    </message>
    <message>
        <source>The transitions to the terrain round it are added. Every seed keeps it.</source>
        <translation>주변 지형과의 전환이 더해집니다. 모든 시드에서 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::PatternFields</name>
    <message>
        <source>The sample tiles seamlessly.</source>
        <translation>샘플의 양 끝이 이음매 없이 이어집니다.</translation>
    </message>
    <message>
        <source>Also learn the sample turned or mirrored.</source>
        <translation>샘플을 돌리거나 뒤집은 모습도 배웁니다.</translation>
    </message>
    <message>
        <source>1: as drawn</source>
        <translation>1: 그린 그대로</translation>
    </message>
    <message>
        <source>2: also mirrored</source>
        <translation>2: 뒤집기 포함</translation>
    </message>
    <message>
        <source>4: also turned once</source>
        <translation>4: 한 번 돌리기 포함</translation>
    </message>
    <message>
        <source>8: every way</source>
        <translation>8: 모든 방향</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>패턴 크기</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>Example wraps</source>
        <translation>예제가 이어짐</translation>
    </message>
    <message>
        <source>4: all four turns</source>
        <translation>4: 네 방향 회전</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>below</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>above</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Every window of N x N cells in the map comes from the example. At 1, only which tiles touch is learned. Below that, an example of tiles is learned by patches.</source>
        <translation>맵의 모든 N x N 창은 예제에서 나옵니다. 1이면 어떤 타일끼리 닿는지만 학습합니다. 그보다 낮추면 타일 예제를 패치로 학습합니다.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>패치</translation>
    </message>
</context>
<context>
    <name>tilewave::PieceDialog</name>
    <message>
        <source>Other layers can ask to be near it by this name</source>
        <translation>다른 레이어가 이 이름으로 근처에 놓이도록 할 수 있습니다</translation>
    </message>
    <message>
        <source>The ground that it needs under every cell</source>
        <translation>모든 칸 아래에 있어야 하는 땅</translation>
    </message>
    <message>
        <source>Any open ground</source>
        <translation>트인 땅 어디든</translation>
    </message>
    <message>
        <source>How often it comes, against the layer&apos;s other pieces</source>
        <translation>레이어의 다른 조각에 비해 나오는 빈도</translation>
    </message>
    <message>
        <source>Copies may lie any of four ways round</source>
        <translation>네 방향 중 어느 쪽으로든 놓일 수 있습니다</translation>
    </message>
    <message>
        <source>May be turned</source>
        <translation>회전 허용</translation>
    </message>
    <message>
        <source>Markers are placed so that it is in nobody&apos;s way</source>
        <translation>마커는 이것에 길이 막히지 않도록 배치됩니다</translation>
    </message>
    <message>
        <source>Blocks the way</source>
        <translation>길을 막음</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>놓일 땅</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>If a road should lead to it, click its door.</source>
        <translation>길이 이어져야 하면 문을 클릭하세요.</translation>
    </message>
    <message>
        <source>Drag over the tiles of one piece.</source>
        <translation>조각 하나의 타일을 드래그하세요.</translation>
    </message>
</context>
<context>
    <name>tilewave::PlacerRunner</name>
    <message>
        <source>Placing things</source>
        <translation>배치하는 중</translation>
    </message>
</context>
<context>
    <name>tilewave::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>취소 (Esc)</translation>
    </message>
</context>
<context>
    <name>tilewave::ProjectFiles</name>
    <message>
        <source>Save the Project</source>
        <translation>프로젝트 저장</translation>
    </message>
    <message>
        <source>Tilewave projects (*.tilewave)</source>
        <translation>Tilewave 프로젝트 (*.tilewave)</translation>
    </message>
    <message>
        <source>%1: A project&apos;s name has to end in .tilewave, so nothing was saved. Save it under another name.</source>
        <translation>%1: 프로젝트 이름은 .tilewave로 끝나야 하므로 저장하지 않았습니다. 다른 이름으로 저장하세요.</translation>
    </message>
    <message>
        <source>Tilewave</source>
        <translation>Tilewave</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>&quot;%1&quot;의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 읽는 중</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 쓰는 중</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>Save the Map or the Project</source>
        <translation>맵 또는 프로젝트 저장</translation>
    </message>
    <message>
        <source>The map had been changed elsewhere. It now has those changes and yours.</source>
        <translation>맵이 다른 곳에서 바뀌어 있었습니다. 이제 그 변경과 여기서 한 변경이 모두 들어 있습니다.</translation>
    </message>
    <message>
        <source>Save a Project Too…</source>
        <translation>프로젝트도 저장…</translation>
    </message>
    <message>
        <source>This model is taken as an example, but it may be one module of a kit.</source>
        <translation>이 모델을 예제로 읽었지만 키트의 모듈 하나일 수도 있습니다.</translation>
    </message>
    <message>
        <source>Open Its Folder as a Kit</source>
        <translation>폴더를 키트로 열기</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Tiled 맵 (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>The Map Is Enough</source>
        <translation>맵만으로 충분함</translation>
    </message>
    <message>
        <source>Wrote a file for each layer, named after %1</source>
        <translation>%1 이름을 따서 레이어마다 파일을 저장했습니다</translation>
    </message>
    <message>
        <source>The map is saved. It has no place for pins, settings, choices of things, goals or changes to the rules, nor for generated layers, pieces or land. A project keeps those.</source>
        <translation>맵을 저장했습니다. 맵에는 핀, 설정, 사물 선택, 목표, 규칙 변경과 생성 레이어, 조각, 땅을 담을 수 없습니다. 프로젝트에는 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Put Mine Over Theirs</source>
        <translation>내 변경으로 덮어쓰기</translation>
    </message>
    <message>
        <source>Nothing has been saved.</source>
        <translation>아무것도 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>The project has been saved from elsewhere since you opened it.</source>
        <translation>이 프로젝트를 연 뒤에 다른 곳에서 저장되었습니다.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Saving now would cut the project off from its missing file for good.</source>
        <translation>지금 저장하면 프로젝트와 빠진 파일의 연결이 영영 끊어집니다.</translation>
    </message>
    <message>
        <source>This is &quot;%1&quot;. The file has more, under File &gt; Level.</source>
        <translation>지금 열린 것은 &quot;%1&quot;입니다. 나머지는 파일 &gt; 레벨에 있습니다.</translation>
    </message>
    <message>
        <source>The modules in &quot;%1&quot; are in folders of their own. Choose one.</source>
        <translation>&quot;%1&quot;의 모듈은 하위 폴더에 있습니다. 하나를 고르세요.</translation>
    </message>
    <message>
        <source>The map itself is saved. What is left, such as pins, settings and choices of things, needs a project.</source>
        <translation>맵 자체는 저장되었습니다. 핀, 설정, 사물 선택 등 나머지는 프로젝트가 필요합니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::PropertyTable</name>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Add a property, and name it</source>
        <translation>속성을 추가하고 이름을 붙입니다</translation>
    </message>
    <message>
        <source>Add a Property</source>
        <translation>속성 추가</translation>
    </message>
    <message>
        <source>Remove the chosen property</source>
        <translation>고른 속성을 삭제합니다</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>tilewave::Quiz</name>
    <message>
        <source>This run has no step that suits the exercise. Try another seed.</source>
        <translation>이 실행에는 이 문제에 맞는 단계가 없습니다. 다른 시드를 써 보세요.</translation>
    </message>
    <message>
        <source>Run A:</source>
        <translation>실행 A:</translation>
    </message>
    <message>
        <source>Run B:</source>
        <translation>실행 B:</translation>
    </message>
    <message>
        <source>Mark them.</source>
        <translation>표시해 보세요.</translation>
    </message>
    <message>
        <source>Click it.</source>
        <translation>그 칸을 눌러 보세요.</translation>
    </message>
</context>
<context>
    <name>tilewave::Recovery</name>
    <message>
        <source>The recovery copy was not written. %1</source>
        <translation>복구용 사본을 쓰지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Tilewave closed with unsaved work, from %1.</source>
        <translation>저장하지 않은 작업이 있는 채로 Tilewave가 닫혔습니다(%1).</translation>
    </message>
    <message>
        <source>Tilewave closed with unsaved changes to %1, from %2.</source>
        <translation>%1의 변경 내용을 저장하지 않은 채로 Tilewave가 닫혔습니다(%2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
</context>
<context>
    <name>tilewave::ResizeDialog</name>
    <message>
        <source>Cells across</source>
        <translation>가로 칸 수</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>세로 칸 수</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>맵 크기 조절</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>기준점</translation>
    </message>
    <message>
        <source>The cells stay at the anchor. New cells are empty, and those that do not fit are cut off.</source>
        <translation>칸은 기준점에 머뭅니다. 새 칸은 비어 있고, 들어가지 않는 칸은 잘립니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::RoadsPage</name>
    <message>
        <source>Goes on</source>
        <translation>지나는 땅</translation>
    </message>
    <message>
        <source>The ground that it may go on</source>
        <translation>지날 수 있는 땅</translation>
    </message>
    <message>
        <source>Any open ground</source>
        <translation>트인 땅 어디든</translation>
    </message>
    <message>
        <source>Bridges over</source>
        <translation>다리 놓을 곳</translation>
    </message>
    <message>
        <source>The terrains and rivers that bridges cross</source>
        <translation>다리로 건너는 지형과 강</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>굽이</translation>
    </message>
    <message>
        <source>From 0, as straight as can be, to 100</source>
        <translation>0은 가장 곧게, 100은 가장 굽게</translation>
    </message>
    <message>
        <source>Road Tiles…</source>
        <translation>길 타일…</translation>
    </message>
    <message>
        <source>Choose the tiles that the road is made of</source>
        <translation>길을 이루는 타일을 고릅니다</translation>
    </message>
    <message>
        <source>Road Tiles</source>
        <translation>길 타일</translation>
    </message>
    <message>
        <source>Drag over all the tiles of one road: its straights, bends and junctions. They may be in any order.</source>
        <translation>한 종류 길의 직선, 굽이, 갈림길 타일을 모두 드래그하세요. 순서는 상관없습니다.</translation>
    </message>
    <message>
        <source>Bridge…</source>
        <translation>다리…</translation>
    </message>
    <message>
        <source>Choose the tiles of a bridge</source>
        <translation>다리의 타일을 고릅니다</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Drag over one bridge, along its length: one tile, or its start, middle and end.</source>
        <translation>다리 하나를 길이 방향으로 드래그하세요. 타일 하나이거나 시작, 가운데, 끝입니다.</translation>
    </message>
    <message>
        <source>Lead a road to the door of every piece beneath</source>
        <translation>아래에 있는 모든 조각의 문까지 길을 냅니다</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>잇기</translation>
    </message>
    <message>
        <source>The layer whose doors are joined</source>
        <translation>문을 이을 레이어</translation>
    </message>
    <message>
        <source>All doors</source>
        <translation>모든 문</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Flows to</source>
        <translation>흘러갈 곳</translation>
    </message>
    <message>
        <source>This makes it a river, which runs from each door to that terrain</source>
        <translation>각 문에서 그 지형까지 흐르는 강이 됩니다</translation>
    </message>
    <message>
        <source>Nothing: it is a road</source>
        <translation>없음(길)</translation>
    </message>
    <message>
        <source>Clear Routes</source>
        <translation>경로 지우기</translation>
    </message>
    <message>
        <source>Remove all the routes that were clicked</source>
        <translation>클릭으로 만든 경로를 모두 제거합니다</translation>
    </message>
    <message>
        <source>Click Two Places</source>
        <translation>두 곳 클릭</translation>
    </message>
    <message>
        <source>First choose the road&apos;s tiles.</source>
        <translation>먼저 길의 타일을 고르세요.</translation>
    </message>
    <message>
        <source>Raise this layer above &quot;%1&quot; to join its doors too.</source>
        <translation>&quot;%1&quot;의 문도 이으려면 이 레이어를 그 위로 올리세요.</translation>
    </message>
    <message>
        <source>Click two places, or give the pieces beneath doors.</source>
        <translation>두 곳을 클릭하거나 아래 조각에 문을 정하세요.</translation>
    </message>
</context>
<context>
    <name>tilewave::RulePanel</name>
    <message>
        <source>A tick lets the column&apos;s tile stand on this side of the row&apos;s tile.</source>
        <translation>체크하면 열의 타일이 행의 타일의 이쪽에 올 수 있습니다.</translation>
    </message>
    <message>
        <source>on every side</source>
        <translation>모든 방향</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>이웃</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Go back to the source&apos;s own weights and pairs.</source>
        <translation>소스 본래의 가중치와 쌍으로 되돌립니다.</translation>
    </message>
    <message>
        <source>Rule table</source>
        <translation>규칙 표</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Find a tile</source>
        <translation>타일 찾기</translation>
    </message>
</context>
<context>
    <name>tilewave::RuleTableModel</name>
    <message>
        <source>How likely the tile is. Click to change it.</source>
        <translation>타일이 얼마나 잘 나오는지입니다. 눌러서 바꿉니다.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
</context>
<context>
    <name>tilewave::RulesMenu</name>
    <message>
        <source>&amp;Rules</source>
        <translation>규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit the Tileset…</source>
        <translation>타일셋 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>Change which tiles are used, and how they get their rules</source>
        <translation>사용할 타일과 규칙을 얻는 방법을 바꿉니다</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Tile &amp;Guide…</source>
        <translation>타일 안내도(&amp;G)…</translation>
    </message>
    <message>
        <source>Show every variant with its index and labels</source>
        <translation>모든 변형을 번호, 라벨과 함께 보여 줍니다</translation>
    </message>
    <message>
        <source>Import a &amp;Sheet…</source>
        <translation>시트 가져오기(&amp;S)…</translation>
    </message>
    <message>
        <source>Make a tileset of a sheet, or of a picture of a map</source>
        <translation>시트나 맵 그림으로 타일셋을 만듭니다</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import a Sheet</source>
        <translation>시트 가져오기</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>폴더 가져오기(&amp;F)…</translation>
    </message>
    <message>
        <source>Make a tileset of one picture a tile</source>
        <translation>타일마다 하나씩 있는 그림으로 타일셋을 만듭니다</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>폴더 가져오기</translation>
    </message>
    <message>
        <source>Your Own &amp;Terrains…</source>
        <translation>나만의 지형(&amp;T)…</translation>
    </message>
    <message>
        <source>Make a ladder of terrains, like the island&apos;s</source>
        <translation>섬과 같은 지형 단계를 만듭니다</translation>
    </message>
    <message>
        <source>Take a &amp;Project&apos;s Tileset…</source>
        <translation>프로젝트의 타일셋 가져오기(&amp;P)…</translation>
    </message>
    <message>
        <source>Use another project&apos;s tiles and rules in this one</source>
        <translation>다른 프로젝트의 타일과 규칙을 여기에서 씁니다</translation>
    </message>
    <message>
        <source>Take a Project&apos;s Tileset</source>
        <translation>프로젝트의 타일셋 가져오기</translation>
    </message>
    <message>
        <source>Tilewave projects (*.tilewave)</source>
        <translation>Tilewave 프로젝트 (*.tilewave)</translation>
    </message>
    <message>
        <source>Swap the Tile&apos;s &amp;Art…</source>
        <translation>타일 그림 바꾸기(&amp;A)…</translation>
    </message>
    <message>
        <source>Draw the tile that is chosen under Tiles with a picture of yours</source>
        <translation>타일 탭에서 고른 타일을 내 그림으로 그립니다</translation>
    </message>
    <message>
        <source>Choose a Square Picture</source>
        <translation>정사각형 그림 선택</translation>
    </message>
    <message>
        <source>&amp;Restore the Tile&apos;s Art</source>
        <translation>타일 그림 되돌리기(&amp;R)</translation>
    </message>
    <message>
        <source>Draw that tile with its own art again</source>
        <translation>그 타일을 원래 그림으로 다시 그립니다</translation>
    </message>
    <message>
        <source>Learn Its Pixels Instead</source>
        <translation>대신 픽셀을 학습</translation>
    </message>
    <message>
        <source>terrains</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Change Art</source>
        <translation>그림 변경</translation>
    </message>
    <message>
        <source>Tile Guide</source>
        <translation>타일 안내도</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Export the Tile Guide</source>
        <translation>타일 안내도 내보내기</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 그림 (*.png)</translation>
    </message>
    <message>
        <source>guide</source>
        <translation>안내도</translation>
    </message>
    <message>
        <source>Use a tileset&apos;s Wang set, or learn from another map</source>
        <translation>타일셋의 왕 세트를 쓰거나 다른 맵에서 학습</translation>
    </message>
    <message>
        <source>Add an E&amp;xample Map…</source>
        <translation>예제 맵 추가(&amp;X)…</translation>
    </message>
    <message>
        <source>Add an Example Map</source>
        <translation>예제 맵 추가</translation>
    </message>
    <message>
        <source>Import a 3D &amp;Kit…</source>
        <translation>3D 키트 가져오기(&amp;K)…</translation>
    </message>
    <message>
        <source>Build with a folder of .vox, glTF or OBJ modules</source>
        <translation>.vox, glTF, OBJ 모듈 폴더로 짓습니다</translation>
    </message>
    <message>
        <source>Import a 3D Kit</source>
        <translation>3D 키트 가져오기</translation>
    </message>
    <message>
        <source>Keep the Map</source>
        <translation>맵 유지</translation>
    </message>
    <message>
        <source>The tiles have changed, so the map is made again.</source>
        <translation>타일이 바뀌어 맵을 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Keep the Old Map</source>
        <translation>이전 맵 유지</translation>
    </message>
    <message>
        <source>Paint a Map with It</source>
        <translation>이것으로 맵 그리기</translation>
    </message>
    <message>
        <source>Take Rules from a Map or Ti&amp;leset…</source>
        <translation>맵이나 타일셋에서 규칙 가져오기(&amp;L)…</translation>
    </message>
    <message>
        <source>Take Rules from a Map or Tileset</source>
        <translation>맵이나 타일셋에서 규칙 가져오기</translation>
    </message>
    <message>
        <source>Also learn from another map with the same layers</source>
        <translation>레이어가 같은 다른 맵에서도 배웁니다</translation>
    </message>
</context>
<context>
    <name>tilewave::RulesView</name>
    <message>
        <source>The rules</source>
        <translation>규칙</translation>
    </message>
</context>
<context>
    <name>tilewave::RunPane</name>
    <message>
        <source>What now?</source>
        <translation>어떻게 할까요?</translation>
    </message>
    <message>
        <source>A: what now?</source>
        <translation>A: 이제 어떻게?</translation>
    </message>
    <message>
        <source>B: what now?</source>
        <translation>B: 이제 어떻게?</translation>
    </message>
</context>
<context>
    <name>tilewave::SamplePad</name>
    <message>
        <source>The sample</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Draw here, and the patterns follow.</source>
        <translation>여기에 그리면 패턴이 따라 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::SamplePanel</name>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>색 %1</translation>
    </message>
    <message>
        <source>Patterns: %1, each with how often it occurs</source>
        <translation>패턴 %1개와 각각 나온 횟수</translation>
    </message>
</context>
<context>
    <name>tilewave::ScatterPage</name>
    <message>
        <source>Click a piece to put it down by hand with the brush</source>
        <translation>조각을 클릭하면 브러시로 직접 놓을 수 있습니다</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Change the chosen piece</source>
        <translation>선택한 조각을 바꿉니다</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Do without the chosen piece</source>
        <translation>선택한 조각을 뺍니다</translation>
    </message>
    <message>
        <source>Add Piece…</source>
        <translation>조각 추가…</translation>
    </message>
    <message>
        <source>Take a piece from the sheet, or from the selection in the map</source>
        <translation>시트나 맵의 선택 영역에서 조각을 가져옵니다</translation>
    </message>
    <message>
        <source>A number of copies, or a share of the suitable ground</source>
        <translation>놓을 개수, 또는 알맞은 땅에서 차지할 비율</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>개수로</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>밀도로</translation>
    </message>
    <message>
        <source>At least this many</source>
        <translation>최소 개수</translation>
    </message>
    <message>
        <source>At most this many</source>
        <translation>최대 개수</translation>
    </message>
    <message>
        <source>How much of the suitable ground is covered</source>
        <translation>알맞은 땅을 덮는 비율</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>양</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>비율</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>At 1 copies may touch, and at 2 there is a free cell between any two</source>
        <translation>1이면 서로 닿을 수 있고, 2이면 사이에 빈칸이 하나 생깁니다</translation>
    </message>
    <message>
        <source>About how many copies stand together</source>
        <translation>대략 몇 개가 모여 있을지</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>무리</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>가까이</translation>
    </message>
    <message>
        <source>A terrain, layer or piece that each copy is near</source>
        <translation>각 조각을 가까이 둘 지형, 레이어 또는 조각</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>상관없음</translation>
    </message>
    <message>
        <source>At most this many cells from it</source>
        <translation>이 칸 수 이내</translation>
    </message>
    <message>
        <source>Far from</source>
        <translation>멀리</translation>
    </message>
    <message>
        <source>A terrain, layer or piece that copies keep away from</source>
        <translation>조각이 피할 지형, 레이어 또는 조각</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>More than this many cells from it</source>
        <translation>이 칸 수보다 멀리</translation>
    </message>
    <message>
        <source>piece %1</source>
        <translation>조각 %1</translation>
    </message>
    <message>
        <source>Add a Piece</source>
        <translation>조각 추가</translation>
    </message>
    <message>
        <source>Change a Piece</source>
        <translation>조각 변경</translation>
    </message>
</context>
<context>
    <name>tilewave::SeedStrip</name>
    <message>
        <source>Other seeds. Click one to take it.</source>
        <translation>다른 시드입니다. 눌러서 고릅니다.</translation>
    </message>
    <message>
        <source>Other seeds</source>
        <translation>다른 시드</translation>
    </message>
    <message>
        <source>Show the next seeds</source>
        <translation>다음 시드들을 보여 줍니다</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Trying other seeds</source>
        <translation>다른 시드 시험 중</translation>
    </message>
    <message>
        <source>%1: no map</source>
        <translation>%1: 맵 없음</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
</context>
<context>
    <name>tilewave::SelectMenu</name>
    <message>
        <source>Use Patches</source>
        <translation>패치 사용</translation>
    </message>
    <message>
        <source>Widen the Selection and Fill</source>
        <translation>선택 영역을 넓혀 채우기</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>다시 굴리기</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>선택(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select the whole map, or all of an object layer&apos;s objects</source>
        <translation>맵 전체나 오브젝트 레이어의 모든 오브젝트를 선택합니다</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>선택 해제(&amp;D)</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>선택을 해제합니다</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>반전(&amp;I)</translation>
    </message>
    <message>
        <source>Select the cells that are not selected</source>
        <translation>선택하지 않은 칸을 선택합니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>All &amp;Layers</source>
        <translation>모든 레이어(&amp;L)</translation>
    </message>
    <message>
        <source>Select every unlocked tile layer, to move or copy them together</source>
        <translation>잠기지 않은 타일 레이어를 모두 선택해 함께 옮기거나 복사합니다</translation>
    </message>
    <message>
        <source>Ctrl+Alt+A</source>
        <translation>Ctrl+Alt+A</translation>
    </message>
    <message>
        <source>Re-&amp;roll</source>
        <translation>다시 굴리기(&amp;R)</translation>
    </message>
    <message>
        <source>Solve the selection again</source>
        <translation>선택 영역을 다시 풉니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Mend the Seams</source>
        <translation>이음매 맞추기(&amp;M)</translation>
    </message>
    <message>
        <source>Change as few selected cells as it takes for them to break no rule</source>
        <translation>규칙을 어기지 않을 만큼만 선택한 칸을 바꿉니다</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>고정(&amp;P)</translation>
    </message>
    <message>
        <source>Pin the selection, so that every seed keeps it</source>
        <translation>어느 시드에서나 유지되도록 선택 영역을 고정합니다</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>고정 해제(&amp;U)</translation>
    </message>
    <message>
        <source>Remove the selection&apos;s pins</source>
        <translation>선택 영역의 핀을 뺍니다</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Some seams could not be mended within the selection (%1). Select more cells round them, or fill the selection.</source>
        <translation>선택 영역 안에서 맞추지 못한 이음매가 있습니다(%1). 주변 칸을 더 선택하거나 선택 영역을 채우세요.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>&amp;Fill the Selection</source>
        <translation>선택 영역 채우기(&amp;F)</translation>
    </message>
    <message>
        <source>One &amp;Big Tile</source>
        <translation>큰 타일로 묶기(&amp;B)</translation>
    </message>
    <message>
        <source>Make the selected tiles one big tile, which the solver only lays whole, or part them again</source>
        <translation>선택한 타일을 통째로만 놓이는 큰 타일로 묶거나 다시 나눕니다</translation>
    </message>
</context>
<context>
    <name>tilewave::SettingsPanel</name>
    <message>
        <source>Width, in cells</source>
        <translation>너비(칸)</translation>
    </message>
    <message>
        <source>Height, in cells</source>
        <translation>높이(칸)</translation>
    </message>
    <message>
        <source>The map&apos;s right edge joins its left.</source>
        <translation>맵의 오른쪽 끝이 왼쪽 끝과 이어집니다.</translation>
    </message>
    <message>
        <source>The map&apos;s bottom edge joins its top.</source>
        <translation>맵의 아래쪽 끝이 위쪽 끝과 이어집니다.</translation>
    </message>
    <message>
        <source>Choices a second while playing</source>
        <translation>재생할 때 초당 선택 횟수</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>가로</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>세로</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/초</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>순환</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>테두리</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>해안</translation>
    </message>
    <message>
        <source>Height, in floors</source>
        <translation>높이(층 수)</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>층 수</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Window at</source>
        <translation>창 위치</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 바꾸기</translation>
    </message>
</context>
<context>
    <name>tilewave::SetupPanel</name>
    <message>
        <source>Width, in cells</source>
        <translation>너비(칸)</translation>
    </message>
    <message>
        <source>Height, in cells</source>
        <translation>높이(칸)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
</context>
<context>
    <name>tilewave::SheetDialog</name>
    <message>
        <source>The column, counted from 0</source>
        <translation>0부터 센 열 번호</translation>
    </message>
    <message>
        <source>The row, counted from 0</source>
        <translation>0부터 센 행 번호</translation>
    </message>
    <message>
        <source>column </source>
        <translation>열 </translation>
    </message>
    <message>
        <source>row </source>
        <translation>행 </translation>
    </message>
    <message>
        <source>A tile&apos;s width and height, in pixels</source>
        <translation>타일의 너비와 높이(픽셀)</translation>
    </message>
    <message>
        <source>Without one, cells off the land are exported empty.</source>
        <translation>없으면 땅 밖의 칸은 빈 채로 내보냅니다.</translation>
    </message>
    <message>
        <source>The Layout of %1</source>
        <translation>%1의 배치</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>The largest that fits</source>
        <translation>맞는 것 중 가장 큰 크기</translation>
    </message>
    <message>
        <source>The sheet has a tile for water</source>
        <translation>시트에 물 타일이 있음</translation>
    </message>
    <message>
        <source>Use This Layout</source>
        <translation>이 배치 사용</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>시작 위치</translation>
    </message>
    <message>
        <source>Water at</source>
        <translation>물 위치</translation>
    </message>
    <message>
        <source>Choose the layout whose coast runs on unbroken.</source>
        <translation>해안선이 끊기지 않고 이어지는 배치를 고르세요.</translation>
    </message>
    <message>
        <source>This layout does not fit the sheet. Give the tile size, or choose another.</source>
        <translation>이 배치는 시트에 맞지 않습니다. 타일 크기를 입력하거나 다른 배치를 고르세요.</translation>
    </message>
    <message>
        <source>All %1 tiles are there, %2 pixels a side.</source>
        <translation>타일 %1개가 모두 있으며 한 변은 %2픽셀입니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::SheetPalette</name>
    <message>
        <source>The sheet&apos;s tiles</source>
        <translation>시트의 타일</translation>
    </message>
    <message>
        <source>No tile here has that as its id, class, terrain, property or file name.</source>
        <translation>ID, 클래스, 지형, 속성, 파일 이름이 그것인 타일이 없습니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::SheetPanel</name>
    <message>
        <source>The map&apos;s tilesets</source>
        <translation>맵의 타일셋</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>Add a sheet or a Tiled tileset, to paint any of its tiles by hand over this map.</source>
        <translation>시트나 Tiled 타일셋을 추가하면 그 타일을 이 맵 위에 직접 칠할 수 있습니다.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Find tiles by id, class, terrain, property or file name</source>
        <translation>ID, 클래스, 지형, 속성, 파일 이름으로 타일을 찾습니다</translation>
    </message>
    <message>
        <source>Smaller tiles (Ctrl+wheel)</source>
        <translation>타일 작게(Ctrl+휠)</translation>
    </message>
    <message>
        <source>Larger tiles (Ctrl+wheel)</source>
        <translation>타일 크게(Ctrl+휠)</translation>
    </message>
</context>
<context>
    <name>tilewave::SheetPicker</name>
    <message>
        <source>The map&apos;s tilesets</source>
        <translation>맵의 타일셋</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>The map has no tileset yet. Add one from the Tileset menu.</source>
        <translation>맵에 아직 타일셋이 없습니다. 타일셋 메뉴에서 추가하세요.</translation>
    </message>
</context>
<context>
    <name>tilewave::SheetView</name>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
</context>
<context>
    <name>tilewave::ShortcutDialog</name>
    <message>
        <source>Choose a command, click the field, and press its new keys.</source>
        <translation>명령을 고르고 입력란을 클릭한 뒤 새 키를 누르세요.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>새 키</translation>
    </message>
    <message>
        <source>Leave the command with no keys</source>
        <translation>명령의 키를 없앱니다</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Give the command its usual keys</source>
        <translation>명령의 키를 기본값으로 되돌립니다</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Give every command its usual keys</source>
        <translation>모든 명령의 키를 기본값으로 되돌립니다</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>Those keys were taken from %1.</source>
        <translation>그 키는 %1 명령에서 가져왔습니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::SocketView</name>
    <message>
        <source>The module and its sockets</source>
        <translation>모듈과 소켓</translation>
    </message>
    <message>
        <source>Faces of one colour fit. Click one dot and then another to join them.</source>
        <translation>색이 같은 면끼리 맞습니다. 점 하나를 클릭한 다음 다른 점을 클릭하면 이어집니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::SolveController</name>
    <message>
        <source>There is not enough memory. Choose a smaller size.</source>
        <translation>메모리가 부족합니다. 더 작은 크기를 고르세요.</translation>
    </message>
    <message>
        <source>Generating other layers</source>
        <translation>다른 레이어 생성 중</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no map. %2</source>
        <translation>&quot;%1&quot; 레이어에 맵이 없습니다. %2</translation>
    </message>
</context>
<context>
    <name>tilewave::SourcePanel</name>
    <message>
        <source>Use only some of the tileset&apos;s tiles.</source>
        <translation>타일셋의 일부 타일만 씁니다.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>부분 집합</translation>
    </message>
    <message>
        <source>%1 (tiles: %2)</source>
        <translation>%1 (타일 %2개)</translation>
    </message>
    <message>
        <source>%1 (patterns: %2)</source>
        <translation>%1 (패턴 %2개)</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>모든 타일</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
</context>
<context>
    <name>tilewave::StampList</name>
    <message>
        <source>Saved stamps</source>
        <translation>저장한 스탬프</translation>
    </message>
    <message>
        <source>Saved stamps. Click one to paint with it, or right-click to delete it.</source>
        <translation>저장한 스탬프입니다. 클릭하면 그것으로 칠하고, 오른쪽 클릭하면 삭제할 수 있습니다.</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>스탬프 %1</translation>
    </message>
    <message>
        <source>Delete the Stamp</source>
        <translation>스탬프 삭제</translation>
    </message>
</context>
<context>
    <name>tilewave::StatusBar</name>
    <message>
        <source>Generating</source>
        <translation>생성 중</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>decided %1 / %2</source>
        <translation>확정 %1 / %2</translation>
    </message>
    <message>
        <source>land %1 / %2</source>
        <translation>땅 %1 / %2</translation>
    </message>
    <message>
        <source>generating…</source>
        <translation>생성 중…</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>no seam breaks a rule</source>
        <translation>규칙을 어긴 이음매 없음</translation>
    </message>
    <message>
        <source>broken seams: %1</source>
        <translation>어긋난 이음매 %1개</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>재생 중</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>proved impossible</source>
        <translation>불가능함이 증명됨</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>포기함</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>failed its check</source>
        <translation>검사 실패</translation>
    </message>
    <message>
        <source>open</source>
        <translation>미정</translation>
    </message>
    <message>
        <source>%1 options</source>
        <translation>후보 %1개</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, 고정됨</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>무한</translation>
    </message>
</context>
<context>
    <name>tilewave::StepCaption</name>
    <message>
        <source>Steps are put into words on maps of up to %1 cells each way, or %2 in 3D.</source>
        <translation>단계 설명은 한 변이 %1칸 이하인 맵에서만 나옵니다. 3D에서는 %2칸입니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::StepMenu</name>
    <message>
        <source>&amp;Step</source>
        <translation>단계(&amp;S)</translation>
    </message>
    <message>
        <source>Next &amp;Dead End</source>
        <translation>다음 모순(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the next dead end</source>
        <translation>다음 모순으로 이동합니다</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Pre&amp;vious Dead End</source>
        <translation>이전 모순(&amp;V)</translation>
    </message>
    <message>
        <source>Go back to the last dead end</source>
        <translation>이전 모순으로 돌아갑니다</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Shift+D</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>초당 %1단계</translation>
    </message>
    <message>
        <source>Playing Spee&amp;d</source>
        <translation>재생 속도(&amp;D)</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>처음으로(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the empty board</source>
        <translation>빈 판으로 이동합니다</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Take one step back</source>
        <translation>한 단계 되돌아갑니다</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>Take one step</source>
        <translation>한 단계 나아갑니다</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>끝으로(&amp;E)</translation>
    </message>
    <message>
        <source>Go to the end of the run</source>
        <translation>실행의 끝으로 이동합니다</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생 또는 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Take steps until a dead end, or pause</source>
        <translation>모순까지 진행하거나 멈춥니다</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>&amp;Removal</source>
        <translation>후보 하나(&amp;R)</translation>
    </message>
    <message>
        <source>A step takes one option from one cell</source>
        <translation>한 단계에 한 칸의 후보 하나를 지웁니다</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>&amp;Wave</source>
        <translation>전파 단계(&amp;W)</translation>
    </message>
    <message>
        <source>A step is one wave of propagation</source>
        <translation>한 번에 전파가 한 칸씩 더 퍼집니다</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>&amp;Choice</source>
        <translation>선택(&amp;C)</translation>
    </message>
    <message>
        <source>A step is one choice, with all that follows from it</source>
        <translation>한 단계가 선택 한 번과 그 결과 전부입니다</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
</context>
<context>
    <name>tilewave::Stepper</name>
    <message>
        <source>Learning the sample</source>
        <translation>샘플 학습 중</translation>
    </message>
    <message>
        <source>Recording the run</source>
        <translation>실행 기록 중</translation>
    </message>
</context>
<context>
    <name>tilewave::SumInset</name>
    <message>
        <source>The current cell&apos;s sum</source>
        <translation>현재 칸의 합</translation>
    </message>
    <message>
        <source>Point at a cell</source>
        <translation>칸을 가리켜 보세요</translation>
    </message>
    <message>
        <source>Water has no number</source>
        <translation>물에는 번호가 없음</translation>
    </message>
    <message>
        <source>No neighbours = 0</source>
        <translation>이웃 없음 = 0</translation>
    </message>
</context>
<context>
    <name>tilewave::TeachMenu</name>
    <message>
        <source>Tea&amp;ch</source>
        <translation>수업(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Step Through This Map</source>
        <translation>이 맵을 단계별로 보기(&amp;S)</translation>
    </message>
    <message>
        <source>Take these rules, pins and seed into the classroom</source>
        <translation>지금의 규칙, 핀, 시드를 교실로 가져갑니다</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
</context>
<context>
    <name>tilewave::TerrainList</name>
    <message>
        <source>Terrains to paint with</source>
        <translation>칠할 지형</translation>
    </message>
    <message>
        <source>No terrain</source>
        <translation>지형 없음</translation>
    </message>
</context>
<context>
    <name>tilewave::ThingsPanel</name>
    <message>
        <source>Things</source>
        <translation>사물</translation>
    </message>
    <message>
        <source>How often the chosen things are wanted. One that is unique is not made again if the map has it already.</source>
        <translation>고른 사물을 얼마나 자주 넣을지 정합니다. 하나뿐인 사물은 맵에 이미 있으면 다시 만들지 않습니다.</translation>
    </message>
    <message>
        <source>As in the example</source>
        <translation>예제와 같게</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>하나만</translation>
    </message>
    <message>
        <source>Rarer</source>
        <translation>더 드물게</translation>
    </message>
    <message>
        <source>Commoner</source>
        <translation>더 흔하게</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>빈도</translation>
    </message>
    <message>
        <source>%1, at %2 in the example</source>
        <translation>%1, 예제의 %2</translation>
    </message>
    <message>
        <source>No things of several tiles were found in the example.</source>
        <translation>예제에서 여러 타일로 된 사물을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>These are kept whole. Click one to choose how often it comes.</source>
        <translation>이 사물들은 온전하게 유지됩니다. 하나를 클릭해 빈도를 고르세요.</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
</context>
<context>
    <name>tilewave::TiledFields</name>
    <message>
        <source>Learn from how the map is drawn, or use one of its Wang sets.</source>
        <translation>맵이 그려진 방식에서 학습하거나, 맵의 왕 세트 중 하나를 씁니다.</translation>
    </message>
    <message>
        <source>Stop learning from the last map that was added.</source>
        <translation>마지막에 추가한 맵에서는 학습하지 않습니다.</translation>
    </message>
    <message>
        <source>Otherwise nothing is learned from empty cells, and none is made.</source>
        <translation>끄면 빈 셀에서는 학습하지 않고, 빈 셀을 만들지도 않습니다.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>빼기</translation>
    </message>
    <message>
        <source>Counts as a tile</source>
        <translation>타일로 셈</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>More maps</source>
        <translation>다른 맵</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈 셀</translation>
    </message>
    <message>
        <source>Learned from the map</source>
        <translation>맵에서 학습</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Terrains: %1</source>
        <translation>지형: %1</translation>
    </message>
</context>
<context>
    <name>tilewave::TilesetDialog</name>
    <message>
        <source>Tiles from %1</source>
        <translation>%1의 타일</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>가장자리</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Discard what you have done here?</source>
        <translation>여기에서 한 작업을 버릴까요?</translation>
    </message>
    <message>
        <source>Try Another Seed</source>
        <translation>다른 시드 시험</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Use These Tiles</source>
        <translation>이 타일 사용</translation>
    </message>
    <message>
        <source>These rules give no map yet. Try another way to give them, on the left.</source>
        <translation>이 규칙으로는 아직 맵이 나오지 않습니다. 왼쪽에서 다른 방법을 시도하세요.</translation>
    </message>
    <message>
        <source>Tiles or patterns: %1. Problems: %2.</source>
        <translation>타일 또는 패턴 %1개, 문제 %2개.</translation>
    </message>
</context>
<context>
    <name>tilewave::TilesetEditSession</name>
    <message>
        <source>Reading the tiles</source>
        <translation>타일 읽는 중</translation>
    </message>
    <message>
        <source>Working out the rules</source>
        <translation>규칙 계산 중</translation>
    </message>
</context>
<context>
    <name>tilewave::TilesetMenu</name>
    <message>
        <source>T&amp;ileset</source>
        <translation>타일셋(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Add a Tileset…</source>
        <translation>타일셋 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a sheet or a Tiled tileset to the map</source>
        <translation>맵에 시트나 Tiled 타일셋을 추가합니다</translation>
    </message>
    <message>
        <source>Add a Sheet or a Tileset</source>
        <translation>시트나 타일셋 추가</translation>
    </message>
    <message>
        <source>Add the R&amp;ules&apos; Sheets</source>
        <translation>규칙의 시트 추가(&amp;U)</translation>
    </message>
    <message>
        <source>Paint by hand with all of the art that the rules take their tiles from</source>
        <translation>규칙이 타일을 가져오는 그림 전체로 직접 칠합니다</translation>
    </message>
    <message>
        <source>&amp;Remove the Tileset</source>
        <translation>타일셋 삭제(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the tileset that is shown, and its tiles from the map</source>
        <translation>보고 있는 타일셋과 그 타일을 맵에서 삭제합니다</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>타일셋 삭제</translation>
    </message>
    <message>
        <source>Ran&amp;dom Variants</source>
        <translation>무작위 변형(&amp;D)</translation>
    </message>
    <message>
        <source>Paint each cell with any one of the stamp&apos;s tiles</source>
        <translation>칸마다 스탬프의 타일 가운데 하나를 칠합니다</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>&amp;Save the Stamp</source>
        <translation>스탬프 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Keep the stamp under the sheet, for any map</source>
        <translation>어느 맵에서나 쓸 수 있게 스탬프를 시트 아래에 보관합니다</translation>
    </message>
    <message>
        <source>&amp;Collides</source>
        <translation>충돌함(&amp;C)</translation>
    </message>
    <message>
        <source>Whether the stamp&apos;s tiles have the property &quot;collides&quot;</source>
        <translation>스탬프의 타일에 &quot;collides&quot; 속성이 있는지 여부</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Tile &amp;Properties…</source>
        <translation>타일 속성(&amp;P)…</translation>
    </message>
    <message>
        <source>Change the properties of the stamp&apos;s tiles</source>
        <translation>스탬프에 든 타일의 속성을 바꿉니다</translation>
    </message>
    <message>
        <source>Tile Properties</source>
        <translation>타일 속성</translation>
    </message>
    <message>
        <source>Changes apply to every tile of the stamp. Save writes them to the tileset.</source>
        <translation>바꾼 내용은 스탬프의 모든 타일에 적용됩니다. 저장하면 타일셋에 기록됩니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Choice %1 of %2</source>
        <translation>선택 %1 / %2</translation>
    </message>
    <message>
        <source>Entropy %1 bits</source>
        <translation>엔트로피 %1비트</translation>
    </message>
    <message>
        <source>The entropy of all cells together, by their weights alone. A cross is a dead end. Drag to move.</source>
        <translation>가중치만으로 계산한 모든 칸의 엔트로피 합입니다. 가위표는 모순입니다. 끌어서 이동합니다.</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>선택 %1</translation>
    </message>
    <message>
        <source>%1 bits by weight</source>
        <translation>가중치로 %1비트</translation>
    </message>
</context>
<context>
    <name>tilewave::ToolState</name>
    <message>
        <source>Unpin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부</translation>
    </message>
    <message>
        <source>The selected layers have no tiles there. Select other layers, or hold Shift to take them all.</source>
        <translation>선택한 레이어에는 그 자리에 타일이 없습니다. 다른 레이어를 선택하거나 Shift를 눌러 모두 집으세요.</translation>
    </message>
</context>
<context>
    <name>tilewave::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>이동(&amp;P)</translation>
    </message>
    <message>
        <source>Drag the view</source>
        <translation>화면을 끌어 옮깁니다</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>브러시 크게(&amp;G)</translation>
    </message>
    <message>
        <source>Enlarge the brush</source>
        <translation>브러시를 키웁니다</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>브러시 작게(&amp;M)</translation>
    </message>
    <message>
        <source>Shrink the brush</source>
        <translation>브러시를 줄입니다</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>The brush&apos;s size, in cells ([ and ])</source>
        <translation>브러시 크기(칸). [ 키와 ] 키로 바꿉니다</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>브러시 크기</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>브러시(&amp;B)</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>선(&amp;L)</translation>
    </message>
    <message>
        <source>Paint a line</source>
        <translation>선을 칠합니다</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>사각형(&amp;R)</translation>
    </message>
    <message>
        <source>Paint a rectangle</source>
        <translation>사각형을 칠합니다</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>채우기(&amp;F)</translation>
    </message>
    <message>
        <source>Paint all joined cells that are alike</source>
        <translation>이어진 같은 칸을 모두 칠합니다</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>지우개(&amp;E)</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>선택(&amp;S)</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Lass&amp;o</source>
        <translation>올가미(&amp;O)</translation>
    </message>
    <message>
        <source>Select inside a line that you draw</source>
        <translation>그린 선의 안쪽을 선택합니다</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Same T&amp;ile</source>
        <translation>같은 타일(&amp;I)</translation>
    </message>
    <message>
        <source>Select every cell with one tile</source>
        <translation>같은 타일이 놓인 칸을 모두 선택합니다</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Forbid a Sea&amp;m</source>
        <translation>이음매 금지(&amp;M)</translation>
    </message>
    <message>
        <source>Click an ugly seam, and those two tiles never meet so again</source>
        <translation>어색한 이음매를 누르면 그 두 타일이 다시는 그렇게 만나지 않습니다</translation>
    </message>
    <message>
        <source>S&amp;ketch</source>
        <translation>스케치(&amp;K)</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Make the tile likely here; the right button rubs out</source>
        <translation>여기에 그 타일이 잘 나오게 합니다. 오른쪽 버튼은 지웁니다</translation>
    </message>
    <message>
        <source>Paint; Shift draws a line, Alt picks, and the right button takes a stamp or unpins</source>
        <translation>칠합니다. Shift는 선 긋기, Alt는 집기, 오른쪽 버튼은 스탬프 뜨기나 고정 해제입니다</translation>
    </message>
    <message>
        <source>Erase tiles, land or a 3D module; with Mend on, remove pins</source>
        <translation>타일, 땅, 3D 모듈을 지웁니다. 맞춤이 켜져 있으면 핀을 뺍니다</translation>
    </message>
    <message>
        <source>Select a rectangle, and drag it to move it; Shift adds, Ctrl takes away</source>
        <translation>사각형을 선택하고 끌어서 옮깁니다. Shift는 더하기, Ctrl은 빼기입니다</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Select Ob&amp;jects</source>
        <translation>오브젝트 선택(&amp;J)</translation>
    </message>
    <message>
        <source>Select, move and resize objects; Ctrl keeps to the grid</source>
        <translation>오브젝트를 선택하고 옮기고 크기를 바꿉니다. Ctrl은 격자에 맞춥니다</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Add a Poi&amp;nt</source>
        <translation>점 추가(&amp;N)</translation>
    </message>
    <message>
        <source>Add a point object, such as a spawn point</source>
        <translation>시작 지점 같은 점 오브젝트를 추가합니다</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Add a Bo&amp;x</source>
        <translation>상자 추가(&amp;X)</translation>
    </message>
    <message>
        <source>Drag out a rectangle object; Ctrl keeps to the grid</source>
        <translation>끌어서 사각형 오브젝트를 만듭니다. Ctrl은 격자에 맞춥니다</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Add a Tile Obje&amp;ct</source>
        <translation>타일 오브젝트 추가(&amp;C)</translation>
    </message>
    <message>
        <source>Add the sheet&apos;s tile as an object, which can stand anywhere</source>
        <translation>시트의 타일을 어디에나 놓을 수 있는 오브젝트로 추가합니다</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Men&amp;d</source>
        <translation>맞춤(&amp;D)</translation>
    </message>
    <message>
        <source>On, the solver changes the cells round what you paint or move, to fit. Off, tiles go down as they are.</source>
        <translation>켜면 칠하거나 옮긴 곳의 주변 칸을 솔버가 맞춥니다. 끄면 타일이 그대로 놓입니다.</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Ro&amp;ute</source>
        <translation>경로(&amp;U)</translation>
    </message>
    <message>
        <source>Click two places for a road between them; on a layer with rules, for a way that can be walked</source>
        <translation>두 곳을 클릭하면 그 사이에 길이 납니다. 규칙이 있는 레이어에서는 걸어갈 수 있게 됩니다</translation>
    </message>
    <message>
        <source>Shift+R</source>
        <translation>Shift+R</translation>
    </message>
    <message>
        <source>Buil&amp;d</source>
        <translation>짓기(&amp;D)</translation>
    </message>
    <message>
        <source>Click a face to add a storey; the right button takes one away</source>
        <translation>면을 클릭하면 층이 올라가고, 오른쪽 버튼은 층을 없앱니다</translation>
    </message>
    <message>
        <source>&amp;Water</source>
        <translation>물(&amp;W)</translation>
    </message>
    <message>
        <source>Drag to add water; the right button makes land</source>
        <translation>끌어서 물을 넣습니다. 오른쪽 버튼은 땅을 만듭니다</translation>
    </message>
    <message>
        <source>Shift+W</source>
        <translation>Shift+W</translation>
    </message>
    <message>
        <source>Shift+T</source>
        <translation>Shift+T</translation>
    </message>
</context>
<context>
    <name>tilewave::View3d</name>
    <message>
        <source>3D map</source>
        <translation>3D 맵</translation>
    </message>
    <message>
        <source>Arrows or WASD walk. Drag to look round. Esc ends the walk.</source>
        <translation>화살표나 WASD로 걷고, 끌어서 둘러봅니다. Esc로 끝냅니다.</translation>
    </message>
</context>
<context>
    <name>tilewave::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대합니다</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소합니다</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>창에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>맵 전체를 보여 줍니다</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>Show the tiles&apos; own pixels</source>
        <translation>타일 본래의 픽셀로 보여 줍니다</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>격자(&amp;G)</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>격자를 표시합니다</translation>
    </message>
    <message>
        <source>Ctrl+&apos;</source>
        <translation>Ctrl+&apos;</translation>
    </message>
    <message>
        <source>Pi&amp;ns</source>
        <translation>핀(&amp;N)</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Option &amp;Bars</source>
        <translation>후보 막대(&amp;B)</translation>
    </message>
    <message>
        <source>Show what is possible in open cells</source>
        <translation>미정 칸에 남은 후보를 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Propagation Glow</source>
        <translation>전파 강조(&amp;P)</translation>
    </message>
    <message>
        <source>Light up the cells that a choice reaches</source>
        <translation>선택의 영향을 받은 칸을 밝힙니다</translation>
    </message>
    <message>
        <source>Last &amp;Chosen Cell</source>
        <translation>마지막 선택 칸(&amp;C)</translation>
    </message>
    <message>
        <source>Outline the last chosen cell</source>
        <translation>마지막으로 고른 칸에 테두리를 그립니다</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>범례(&amp;L)</translation>
    </message>
    <message>
        <source>Show the tiles under the map</source>
        <translation>맵 아래에 타일을 표시합니다</translation>
    </message>
    <message>
        <source>Other &amp;Seeds</source>
        <translation>다른 시드(&amp;S)</translation>
    </message>
    <message>
        <source>Show thumbnails of other seeds</source>
        <translation>다른 시드의 미리 보기를 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Mark the pinned cells, the sketch and the ends of routes</source>
        <translation>고정한 칸, 스케치, 길의 양 끝을 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>미니맵(&amp;M)</translation>
    </message>
    <message>
        <source>Show the whole map while zoomed in</source>
        <translation>확대했을 때 맵 전체를 보여 줍니다</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>오브젝트(&amp;O)</translation>
    </message>
    <message>
        <source>Outline and name the objects</source>
        <translation>오브젝트의 윤곽과 이름을 보여 줍니다</translation>
    </message>
    <message>
        <source>Co&amp;llision</source>
        <translation>충돌(&amp;L)</translation>
    </message>
    <message>
        <source>Tint the tiles that cannot be walked on</source>
        <translation>걸을 수 없는 타일에 색을 입힙니다</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>B&amp;roken Seams</source>
        <translation>어긋난 이음매(&amp;R)</translation>
    </message>
    <message>
        <source>Mark the seams that break the layer&apos;s rules</source>
        <translation>레이어의 규칙을 어긴 이음매를 표시합니다</translation>
    </message>
    <message>
        <source>Shift+B</source>
        <translation>Shift+B</translation>
    </message>
    <message>
        <source>&amp;Dim Other Layers</source>
        <translation>다른 레이어 흐리게(&amp;D)</translation>
    </message>
    <message>
        <source>Fade all layers but the selected ones</source>
        <translation>선택한 레이어 말고는 모두 흐리게 합니다</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>Ani&amp;mate Tiles</source>
        <translation>타일 애니메이션(&amp;M)</translation>
    </message>
    <message>
        <source>Play the tiles that are animated</source>
        <translation>애니메이션이 있는 타일을 재생합니다</translation>
    </message>
    <message>
        <source>G&amp;uide</source>
        <translation>가이드(&amp;U)</translation>
    </message>
    <message>
        <source>Tint each cell with the tile that the guide steers it to</source>
        <translation>가이드가 이끄는 타일의 색으로 각 칸을 물들입니다</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Auto Til&amp;es</source>
        <translation>자동 타일(&amp;E)</translation>
    </message>
    <message>
        <source>Draw an LDtk IntGrid as the tiles that its rules lay, and not as its values</source>
        <translation>LDtk IntGrid를 값 대신 규칙이 놓는 타일로 그립니다</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
</context>
<context>
    <name>tilewave::WaveBoard</name>
    <message>
        <source>Cells</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>%1층</translation>
    </message>
</context>
<context>
    <name>tilewave::WorldFollower</name>
    <message>
        <source>Moving the window</source>
        <translation>창을 옮기는 중</translation>
    </message>
</context>
</TS>
