<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="?,192,128,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="images">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/Flatten" type="Const" version="opset1">
			<data element_type="f32" shape="29, 48" offset="0" size="5568" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_output_0">
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="/network/lateral.0/lateral.0.1/lateral.0.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.0/lateral.0.1/lateral.0.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="3" name="/network/lateral.0/lateral.0.1/lateral.0.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.0/lateral.0.1/lateral.0.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="4" name="/network/lateral.0/lateral.0.0/lateral.0.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.0/lateral.0.0/lateral.0.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="5" name="/network/lateral.0/lateral.0.0/lateral.0.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.0/lateral.0.0/lateral.0.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="6" name="/network/stages.2/stages.2.5/stages.2.5.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.5/stages.2.5.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="7" name="/network/stages.2/stages.2.5/stages.2.5.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.5/stages.2.5.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="8" name="/network/stages.2/stages.2.4/stages.2.4.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.4/stages.2.4.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="9" name="/network/stages.2/stages.2.4/stages.2.4.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.4/stages.2.4.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="10" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="11" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="12" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="13" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="14" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="15" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="16" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="17" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="18" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="19" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="20" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="21" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="22" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="23" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="24" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="25" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="26" name="/network/early/early.4/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.4/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="27" name="/network/early/early.4/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.4/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="28" name="/network/early/early.4/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.4/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="29" name="/network/early/early.4/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.4/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="30" name="/network/early/early.2/early.2.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.2/early.2.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="31" name="/network/early/early.2/early.2.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.2/early.2.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="32" name="/network/early/early.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="33" name="/network/early/early.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="34" name="Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="5576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Transpose_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="/network/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5608" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/Constant_output_0" />
			</output>
		</layer>
		<layer id="38" name="/network/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Div_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="network.early.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="24, 3, 3, 3" offset="5612" size="2592" />
			<output>
				<port id="0" precision="FP32" names="network.early.0.weight">
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="/network/early/early.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Reshape_20" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="8204" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="/network/early/early.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.0/Conv_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Maximum_24" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="/network/early/early.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.1/Clip_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Reshape_35" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 3, 3" offset="8300" size="864" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="/network/early/early.2/early.2.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Reshape_85" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="9164" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/network/early/early.2/early.2.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.2/early.2.0/Conv_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Maximum_89" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="/network/early/early.2/early.2.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.2/early.2.1/Clip_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="network.early.3.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 24, 1, 1" offset="9260" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.early.3.weight">
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="/network/early/early.3/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Reshape_104" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="10796" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="/network/early/early.3/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.3/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/network/early/early.3/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="56" name="/network/early/early.3/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="/network/early/early.3/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="/network/early/early.3/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="59" name="/network/early/early.3/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Constant_184399" type="Const" version="opset1">
			<data element_type="i8" shape="64, 16, 1, 1" offset="10868" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Convert_184400" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_184401" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="11892" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="/network/early/early.4/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="/network/early/early.4/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Reshape_119" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="12148" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="/network/early/early.4/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.4/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Maximum_123" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/network/early/early.4/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.4/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/network/early/early.4/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="12404" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/network/early/early.4/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="12660" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/network/early/early.4/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="12404" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/network/early/early.4/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="12660" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="/network/early/early.4/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_184403" type="Const" version="opset1">
			<data element_type="i8" shape="64, 1, 1, 3, 3" offset="12916" size="576" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Convert_184404" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_184405" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="13492" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="/network/early/early.4/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="/network/early/early.4/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Reshape_184" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="13748" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="/network/early/early.4/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.4/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Maximum_188" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="/network/early/early.4/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.4/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/network/early/early.4/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="84" name="/network/early/early.4/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="85" name="/network/early/early.4/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="86" name="/network/early/early.4/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="87" name="/network/early/early.4/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_184407" type="Const" version="opset1">
			<data element_type="i8" shape="24, 64, 1, 1" offset="14004" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Convert_184408" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_184409" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="15540" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="/network/early/early.4/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/network/early/early.4/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Reshape_203" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="15636" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="/network/early/early.4/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.4/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/network/early/early.4/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15732" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="96" name="/network/early/early.4/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="97" name="/network/early/early.4/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15732" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="98" name="/network/early/early.4/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="99" name="/network/early/early.4/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/network/early/early.5/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.5/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="101" name="/network/early/early.5/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.5/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="102" name="/network/early/early.5/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.5/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="103" name="/network/early/early.5/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/early/early.5/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="104" name="Constant_184411" type="Const" version="opset1">
			<data element_type="i8" shape="136, 24, 1, 1" offset="15740" size="3264" />
			<output>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Convert_184412" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_184413" type="Const" version="opset1">
			<data element_type="f32" shape="136, 1, 1, 1" offset="19004" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="/network/early/early.5/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="/network/early/early.5/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Reshape_218" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="19548" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="/network/early/early.5/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.5/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Maximum_222" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/network/early/early.5/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.5/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/network/early/early.5/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="20092" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/network/early/early.5/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="20636" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="/network/early/early.5/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="20092" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="/network/early/early.5/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="20636" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="/network/early/early.5/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_184415" type="Const" version="opset1">
			<data element_type="i8" shape="136, 1, 1, 3, 3" offset="21180" size="1224" />
			<output>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Convert_184416" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_184417" type="Const" version="opset1">
			<data element_type="f32" shape="136, 1, 1, 1, 1" offset="22404" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="/network/early/early.5/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="/network/early/early.5/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Reshape_283" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="22948" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/network/early/early.5/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.5/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Maximum_287" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="/network/early/early.5/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.5/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="/network/early/early.5/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="128" name="/network/early/early.5/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="129" name="/network/early/early.5/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="130" name="/network/early/early.5/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="131" name="/network/early/early.5/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_184419" type="Const" version="opset1">
			<data element_type="i8" shape="24, 136, 1, 1" offset="23492" size="3264" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Convert_184420" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_184421" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="26756" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/network/early/early.5/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/network/early/early.5/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Reshape_302" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="26852" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="/network/early/early.5/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.5/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/network/early/early.5/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="/network/early/early.5/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="141" name="/network/early/early.5/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="/network/early/early.5/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="143" name="/network/early/early.5/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/network/early/early.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/early/early.5/Add_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="146" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="147" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="26960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_184423" type="Const" version="opset1">
			<data element_type="i8" shape="136, 24, 1, 1" offset="26964" size="3264" />
			<output>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Convert_184424" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_184425" type="Const" version="opset1">
			<data element_type="f32" shape="136, 1, 1, 1" offset="30228" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Reshape_318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="30772" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Maximum_322" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="20092" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="31316" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="20092" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="31316" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="/network/stages.0/stages.0.0/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_184427" type="Const" version="opset1">
			<data element_type="i8" shape="136, 1, 1, 5, 5" offset="31860" size="3400" />
			<output>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Convert_184428" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Constant_184429" type="Const" version="opset1">
			<data element_type="f32" shape="136, 1, 1, 1, 1" offset="35260" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Reshape_383" type="Const" version="opset1">
			<data element_type="f32" shape="1, 136, 1, 1" offset="35804" size="544" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Maximum_387" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="174" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="175" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="176" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="177" name="/network/stages.0/stages.0.0/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_184431" type="Const" version="opset1">
			<data element_type="i8" shape="32, 136, 1, 1" offset="36348" size="4352" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Convert_184432" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_184433" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="40700" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>136</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>136</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Reshape_402" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="40828" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/network/stages.0/stages.0.0/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.0/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="186" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="187" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="188" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="/network/stages.0/stages.0.0/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="191" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="192" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="193" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="194" name="Constant_184435" type="Const" version="opset1">
			<data element_type="i8" shape="176, 32, 1, 1" offset="40964" size="5632" />
			<output>
				<port id="0" precision="I8">
					<dim>176</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Convert_184436" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>176</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>176</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_184437" type="Const" version="opset1">
			<data element_type="f32" shape="176, 1, 1, 1" offset="46596" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>176</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>176</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>176</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Reshape_417" type="Const" version="opset1">
			<data element_type="f32" shape="1, 176, 1, 1" offset="47300" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Maximum_421" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 176, 1, 1" offset="48004" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 176, 1, 1" offset="48708" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 176, 1, 1" offset="48004" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 176, 1, 1" offset="48708" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/network/stages.0/stages.0.1/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_184439" type="Const" version="opset1">
			<data element_type="i8" shape="176, 1, 1, 5, 5" offset="49412" size="4400" />
			<output>
				<port id="0" precision="I8">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Convert_184440" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Constant_184441" type="Const" version="opset1">
			<data element_type="f32" shape="176, 1, 1, 1, 1" offset="53812" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Reshape_482" type="Const" version="opset1">
			<data element_type="f32" shape="1, 176, 1, 1" offset="54516" size="704" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Maximum_486" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="218" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="219" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="220" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="221" name="/network/stages.0/stages.0.1/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_184443" type="Const" version="opset1">
			<data element_type="i8" shape="32, 176, 1, 1" offset="55220" size="5632" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Convert_184444" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Constant_184445" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="60852" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>176</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>176</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Reshape_501" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="60980" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/network/stages.0/stages.0.1/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.1/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="/network/stages.0/stages.0.1/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="/network/stages.0/stages.0.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.0/stages.0.1/Add_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="236" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="237" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="238" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="239" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Constant_184447" type="Const" version="opset1">
			<data element_type="i8" shape="192, 32, 1, 1" offset="61124" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Convert_184448" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_184449" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="67268" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Reshape_517" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="68036" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Maximum_521" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="68804" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="69572" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="68804" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="69572" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/network/stages.1/stages.1.0/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Constant_184451" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="70340" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Convert_184452" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_184453" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="72068" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Reshape_582" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="72836" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Maximum_586" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="264" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="/network/stages.1/stages.1.0/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_184455" type="Const" version="opset1">
			<data element_type="i8" shape="64, 192, 1, 1" offset="73604" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Convert_184456" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_184457" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="85892" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Reshape_601" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="86148" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="/network/stages.1/stages.1.0/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.0/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86404" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="276" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="277" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86404" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="/network/stages.1/stages.1.0/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="281" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="282" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="283" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="284" name="Constant_184459" type="Const" version="opset1">
			<data element_type="i8" shape="352, 64, 1, 1" offset="86412" size="22528" />
			<output>
				<port id="0" precision="I8">
					<dim>352</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Convert_184460" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>352</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>352</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Constant_184461" type="Const" version="opset1">
			<data element_type="f32" shape="352, 1, 1, 1" offset="108940" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>352</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>352</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>352</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Reshape_616" type="Const" version="opset1">
			<data element_type="f32" shape="1, 352, 1, 1" offset="110348" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Maximum_620" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 352, 1, 1" offset="111756" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 352, 1, 1" offset="113164" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 352, 1, 1" offset="111756" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 352, 1, 1" offset="113164" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="/network/stages.1/stages.1.1/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Constant_184463" type="Const" version="opset1">
			<data element_type="i8" shape="352, 1, 1, 3, 3" offset="114572" size="3168" />
			<output>
				<port id="0" precision="I8">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Convert_184464" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Constant_184465" type="Const" version="opset1">
			<data element_type="f32" shape="352, 1, 1, 1, 1" offset="117740" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Reshape_681" type="Const" version="opset1">
			<data element_type="f32" shape="1, 352, 1, 1" offset="119148" size="1408" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Maximum_685" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="309" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="310" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="311" name="/network/stages.1/stages.1.1/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_184467" type="Const" version="opset1">
			<data element_type="i8" shape="64, 352, 1, 1" offset="120556" size="22528" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Convert_184468" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Constant_184469" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="143084" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>352</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Reshape_700" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="143340" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="/network/stages.1/stages.1.1/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.1/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="320" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="321" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="322" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="323" name="/network/stages.1/stages.1.1/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/network/stages.1/stages.1.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.1/Add_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/network/stages.1/stages.1.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="326" name="/network/stages.1/stages.1.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="327" name="/network/stages.1/stages.1.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="328" name="/network/stages.1/stages.1.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="143608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="329" name="/network/stages.1/stages.1.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="331" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="332" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="333" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="334" name="Constant_184471" type="Const" version="opset1">
			<data element_type="i8" shape="360, 64, 1, 1" offset="143612" size="23040" />
			<output>
				<port id="0" precision="I8">
					<dim>360</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Convert_184472" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>360</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_184473" type="Const" version="opset1">
			<data element_type="f32" shape="360, 1, 1, 1" offset="166652" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>360</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>360</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Reshape_716" type="Const" version="opset1">
			<data element_type="f32" shape="1, 360, 1, 1" offset="168092" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Maximum_720" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 360, 1, 1" offset="169532" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 360, 1, 1" offset="170972" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 360, 1, 1" offset="169532" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 360, 1, 1" offset="170972" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="/network/stages.1/stages.1.2/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_184475" type="Const" version="opset1">
			<data element_type="i8" shape="360, 1, 1, 3, 3" offset="172412" size="3240" />
			<output>
				<port id="0" precision="I8">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Convert_184476" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_184477" type="Const" version="opset1">
			<data element_type="f32" shape="360, 1, 1, 1, 1" offset="175652" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Reshape_781" type="Const" version="opset1">
			<data element_type="f32" shape="1, 360, 1, 1" offset="177092" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Maximum_785" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="/network/stages.1/stages.1.2/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_184479" type="Const" version="opset1">
			<data element_type="i8" shape="64, 360, 1, 1" offset="178532" size="23040" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Convert_184480" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_184481" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="201572" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>360</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>360</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Reshape_800" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="201828" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/network/stages.1/stages.1.2/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.2/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202084" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="370" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="371" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202084" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="372" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="373" name="/network/stages.1/stages.1.2/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/network/stages.1/stages.1.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.2/Add_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="/network/stages.1/stages.1.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="376" name="/network/stages.1/stages.1.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="377" name="/network/stages.1/stages.1.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="378" name="/network/stages.1/stages.1.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="/network/stages.1/stages.1.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_184483" type="Const" version="opset1">
			<data element_type="i8" shape="376, 64, 1, 1" offset="202100" size="24064" />
			<output>
				<port id="0" precision="I8">
					<dim>376</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Convert_184484" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>376</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>376</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_184485" type="Const" version="opset1">
			<data element_type="f32" shape="376, 1, 1, 1" offset="226164" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>376</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>376</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>376</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Reshape_816" type="Const" version="opset1">
			<data element_type="f32" shape="1, 376, 1, 1" offset="227668" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Maximum_820" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 376, 1, 1" offset="229172" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 376, 1, 1" offset="230676" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 376, 1, 1" offset="229172" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 376, 1, 1" offset="230676" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/network/stages.1/stages.1.3/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_184487" type="Const" version="opset1">
			<data element_type="i8" shape="376, 1, 1, 5, 5" offset="232180" size="9400" />
			<output>
				<port id="0" precision="I8">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Convert_184488" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_184489" type="Const" version="opset1">
			<data element_type="f32" shape="376, 1, 1, 1, 1" offset="241580" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Reshape_881" type="Const" version="opset1">
			<data element_type="f32" shape="1, 376, 1, 1" offset="243084" size="1504" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Maximum_885" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="404" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="405" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="406" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="407" name="/network/stages.1/stages.1.3/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_184491" type="Const" version="opset1">
			<data element_type="i8" shape="88, 376, 1, 1" offset="244588" size="33088" />
			<output>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Convert_184492" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Constant_184493" type="Const" version="opset1">
			<data element_type="f32" shape="88, 1, 1, 1" offset="277676" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>88</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>376</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>376</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Reshape_900" type="Const" version="opset1">
			<data element_type="f32" shape="1, 88, 1, 1" offset="278028" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/network/stages.1/stages.1.3/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.3/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278380" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="416" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="417" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278380" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="418" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="278384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="419" name="/network/stages.1/stages.1.3/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="421" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="422" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="423" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="424" name="Constant_184495" type="Const" version="opset1">
			<data element_type="i8" shape="464, 88, 1, 1" offset="278388" size="40832" />
			<output>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Convert_184496" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_184497" type="Const" version="opset1">
			<data element_type="f32" shape="464, 1, 1, 1" offset="319220" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Reshape_915" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="321076" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Maximum_919" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="322932" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="324788" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="322932" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="324788" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="/network/stages.1/stages.1.4/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_184499" type="Const" version="opset1">
			<data element_type="i8" shape="464, 1, 1, 5, 5" offset="326644" size="11600" />
			<output>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Convert_184500" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_184501" type="Const" version="opset1">
			<data element_type="f32" shape="464, 1, 1, 1, 1" offset="338244" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Reshape_980" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="340100" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Maximum_984" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="448" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="449" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="450" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="451" name="/network/stages.1/stages.1.4/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Constant_184503" type="Const" version="opset1">
			<data element_type="i8" shape="88, 464, 1, 1" offset="341956" size="40832" />
			<output>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Convert_184504" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Constant_184505" type="Const" version="opset1">
			<data element_type="f32" shape="88, 1, 1, 1" offset="382788" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Reshape_999" type="Const" version="opset1">
			<data element_type="f32" shape="1, 88, 1, 1" offset="383140" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/network/stages.1/stages.1.4/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.4/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="461" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="462" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="463" name="/network/stages.1/stages.1.4/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/network/stages.1/stages.1.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.4/Add_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="/network/stages.1/stages.1.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="466" name="/network/stages.1/stages.1.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383504" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="/network/stages.1/stages.1.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="468" name="/network/stages.1/stages.1.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="383504" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="469" name="/network/stages.1/stages.1.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="471" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="472" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="473" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="474" name="Constant_184507" type="Const" version="opset1">
			<data element_type="i8" shape="464, 88, 1, 1" offset="383508" size="40832" />
			<output>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Convert_184508" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_184509" type="Const" version="opset1">
			<data element_type="f32" shape="464, 1, 1, 1" offset="424340" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Reshape_1015" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="426196" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Maximum_1019" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="322932" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="428052" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="322932" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="428052" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="/network/stages.1/stages.1.5/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_184511" type="Const" version="opset1">
			<data element_type="i8" shape="464, 1, 1, 5, 5" offset="429908" size="11600" />
			<output>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Convert_184512" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Constant_184513" type="Const" version="opset1">
			<data element_type="f32" shape="464, 1, 1, 1, 1" offset="441508" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Reshape_1080" type="Const" version="opset1">
			<data element_type="f32" shape="1, 464, 1, 1" offset="443364" size="1856" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Maximum_1084" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="498" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="499" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="500" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="501" name="/network/stages.1/stages.1.5/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_184515" type="Const" version="opset1">
			<data element_type="i8" shape="88, 464, 1, 1" offset="445220" size="40832" />
			<output>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Convert_184516" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Constant_184517" type="Const" version="opset1">
			<data element_type="f32" shape="88, 1, 1, 1" offset="486052" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>464</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>464</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Reshape_1099" type="Const" version="opset1">
			<data element_type="f32" shape="1, 88, 1, 1" offset="486404" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/network/stages.1/stages.1.5/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.5/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="510" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="511" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="512" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="513" name="/network/stages.1/stages.1.5/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="/network/stages.1/stages.1.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.1/stages.1.5/Add_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="516" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="517" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="518" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="486768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="519" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_184519" type="Const" version="opset1">
			<data element_type="i8" shape="432, 88, 1, 1" offset="486772" size="38016" />
			<output>
				<port id="0" precision="I8">
					<dim>432</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Convert_184520" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>432</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>432</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_184521" type="Const" version="opset1">
			<data element_type="f32" shape="432, 1, 1, 1" offset="524788" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>432</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>432</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>432</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Reshape_1115" type="Const" version="opset1">
			<data element_type="f32" shape="1, 432, 1, 1" offset="526516" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Maximum_1119" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 432, 1, 1" offset="528244" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 432, 1, 1" offset="529972" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 432, 1, 1" offset="528244" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 432, 1, 1" offset="529972" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/network/stages.2/stages.2.0/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_184523" type="Const" version="opset1">
			<data element_type="i8" shape="432, 1, 1, 5, 5" offset="531700" size="10800" />
			<output>
				<port id="0" precision="I8">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Convert_184524" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_184525" type="Const" version="opset1">
			<data element_type="f32" shape="432, 1, 1, 1, 1" offset="542500" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Reshape_1180" type="Const" version="opset1">
			<data element_type="f32" shape="1, 432, 1, 1" offset="544228" size="1728" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Maximum_1184" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="544" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="545" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="546" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="547" name="/network/stages.2/stages.2.0/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_184527" type="Const" version="opset1">
			<data element_type="i8" shape="144, 432, 1, 1" offset="545956" size="62208" />
			<output>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Convert_184528" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_184529" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 1" offset="608164" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>144</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>432</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>432</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Reshape_1199" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="608740" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/network/stages.2/stages.2.0/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.0/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="609316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="609320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="609316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="558" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="609320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="559" name="/network/stages.2/stages.2.0/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="561" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="562" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="563" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="564" name="Constant_184531" type="Const" version="opset1">
			<data element_type="i8" shape="688, 144, 1, 1" offset="609324" size="99072" />
			<output>
				<port id="0" precision="I8">
					<dim>688</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Convert_184532" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>688</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>688</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_184533" type="Const" version="opset1">
			<data element_type="f32" shape="688, 1, 1, 1" offset="708396" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>688</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>688</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>688</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Reshape_1214" type="Const" version="opset1">
			<data element_type="f32" shape="1, 688, 1, 1" offset="711148" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Maximum_1218" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 688, 1, 1" offset="713900" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 688, 1, 1" offset="716652" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 688, 1, 1" offset="713900" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 688, 1, 1" offset="716652" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/network/stages.2/stages.2.1/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_184535" type="Const" version="opset1">
			<data element_type="i8" shape="688, 1, 1, 5, 5" offset="719404" size="17200" />
			<output>
				<port id="0" precision="I8">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Convert_184536" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Constant_184537" type="Const" version="opset1">
			<data element_type="f32" shape="688, 1, 1, 1, 1" offset="736604" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Reshape_1279" type="Const" version="opset1">
			<data element_type="f32" shape="1, 688, 1, 1" offset="739356" size="2752" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Maximum_1283" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="588" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="589" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="590" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="591" name="/network/stages.2/stages.2.1/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_184539" type="Const" version="opset1">
			<data element_type="i8" shape="144, 688, 1, 1" offset="742108" size="99072" />
			<output>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Convert_184540" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_184541" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 1" offset="841180" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>144</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>688</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>688</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Reshape_1298" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="841756" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/network/stages.2/stages.2.1/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.1/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="603" name="/network/stages.2/stages.2.1/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/network/stages.2/stages.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.1/Add_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="/network/stages.2/stages.2.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="606" name="/network/stages.2/stages.2.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="607" name="/network/stages.2/stages.2.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="608" name="/network/stages.2/stages.2.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="842344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="609" name="/network/stages.2/stages.2.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="611" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="612" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="613" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="614" name="Constant_184543" type="Const" version="opset1">
			<data element_type="i8" shape="608, 144, 1, 1" offset="842348" size="87552" />
			<output>
				<port id="0" precision="I8">
					<dim>608</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Convert_184544" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>608</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>608</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_184545" type="Const" version="opset1">
			<data element_type="f32" shape="608, 1, 1, 1" offset="929900" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>608</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>608</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>608</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Reshape_1314" type="Const" version="opset1">
			<data element_type="f32" shape="1, 608, 1, 1" offset="932332" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Maximum_1318" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 608, 1, 1" offset="934764" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 608, 1, 1" offset="937196" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 608, 1, 1" offset="934764" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 608, 1, 1" offset="937196" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="/network/stages.2/stages.2.2/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_184547" type="Const" version="opset1">
			<data element_type="i8" shape="608, 1, 1, 5, 5" offset="939628" size="15200" />
			<output>
				<port id="0" precision="I8">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Convert_184548" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_184549" type="Const" version="opset1">
			<data element_type="f32" shape="608, 1, 1, 1, 1" offset="954828" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Reshape_1379" type="Const" version="opset1">
			<data element_type="f32" shape="1, 608, 1, 1" offset="957260" size="2432" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Maximum_1383" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="638" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="641" name="/network/stages.2/stages.2.2/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_184551" type="Const" version="opset1">
			<data element_type="i8" shape="144, 608, 1, 1" offset="959692" size="87552" />
			<output>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Convert_184552" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Constant_184553" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 1" offset="1047244" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>144</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>608</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>608</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Reshape_1398" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="1047820" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="/network/stages.2/stages.2.2/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.2/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="650" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="651" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="652" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="653" name="/network/stages.2/stages.2.2/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/network/stages.2/stages.2.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.2/Add_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="/network/stages.2/stages.2.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048404" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="656" name="/network/stages.2/stages.2.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="657" name="/network/stages.2/stages.2.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048404" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="658" name="/network/stages.2/stages.2.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1048408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="/network/stages.2/stages.2.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="661" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="662" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="663" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="664" name="Constant_184555" type="Const" version="opset1">
			<data element_type="i8" shape="600, 144, 1, 1" offset="1048412" size="86400" />
			<output>
				<port id="0" precision="I8">
					<dim>600</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Convert_184556" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>600</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>600</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_184557" type="Const" version="opset1">
			<data element_type="f32" shape="600, 1, 1, 1" offset="1134812" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>600</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>600</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>600</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Reshape_1414" type="Const" version="opset1">
			<data element_type="f32" shape="1, 600, 1, 1" offset="1137212" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Maximum_1418" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 600, 1, 1" offset="1139612" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 600, 1, 1" offset="1142012" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 600, 1, 1" offset="1139612" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 600, 1, 1" offset="1142012" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/network/stages.2/stages.2.3/layers/layers.0/layers.0.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Constant_184559" type="Const" version="opset1">
			<data element_type="i8" shape="600, 1, 1, 5, 5" offset="1144412" size="15000" />
			<output>
				<port id="0" precision="I8">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Convert_184560" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Constant_184561" type="Const" version="opset1">
			<data element_type="f32" shape="600, 1, 1, 1, 1" offset="1159412" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Reshape_1479" type="Const" version="opset1">
			<data element_type="f32" shape="1, 600, 1, 1" offset="1161812" size="2400" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Maximum_1483" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="688" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="689" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="690" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="691" name="/network/stages.2/stages.2.3/layers/layers.1/layers.1.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_184563" type="Const" version="opset1">
			<data element_type="i8" shape="144, 600, 1, 1" offset="1164212" size="86400" />
			<output>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Convert_184564" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_184565" type="Const" version="opset1">
			<data element_type="f32" shape="144, 1, 1, 1" offset="1250612" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>144</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>600</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
					<dim>600</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Reshape_1498" type="Const" version="opset1">
			<data element_type="f32" shape="1, 144, 1, 1" offset="1251188" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/network/stages.2/stages.2.3/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.3/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="700" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="701" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="702" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="703" name="/network/stages.2/stages.2.3/layers/layers.2/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="/network/stages.2/stages.2.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.3/Add_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/network/stages.2/stages.2.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251772" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="706" name="/network/stages.2/stages.2.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251776" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="707" name="/network/stages.2/stages.2.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251772" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="708" name="/network/stages.2/stages.2.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1251776" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="709" name="/network/stages.2/stages.2.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Constant_184567" type="Const" version="opset1">
			<data element_type="i8" shape="632, 144, 1, 1" offset="1251780" size="91008" />
			<output>
				<port id="0" precision="I8">
					<dim>632</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Convert_184568" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>632</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_184569" type="Const" version="opset1">
			<data element_type="f32" shape="632, 1, 1, 1" offset="1342788" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="/network/stages.2/stages.2.4/stages.2.4.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>632</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>632</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/network/stages.2/stages.2.4/stages.2.4.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Reshape_1514" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1345316" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/network/stages.2/stages.2.4/stages.2.4.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.4/stages.2.4.0/Conv_output_0">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Maximum_1518" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="/network/stages.2/stages.2.4/stages.2.4.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.4/stages.2.4.1/Clip_output_0">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/network/stages.2/stages.2.4/stages.2.4.1/Clip/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1347844" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/network/stages.2/stages.2.4/stages.2.4.1/Clip/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1350372" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/network/stages.2/stages.2.4/stages.2.4.1/Clip/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1347844" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/network/stages.2/stages.2.4/stages.2.4.1/Clip/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1350372" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/network/stages.2/stages.2.4/stages.2.4.1/Clip/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Constant_184571" type="Const" version="opset1">
			<data element_type="i8" shape="632, 1, 1, 3, 3" offset="1352900" size="5688" />
			<output>
				<port id="0" precision="I8">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Convert_184572" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_184573" type="Const" version="opset1">
			<data element_type="f32" shape="632, 1, 1, 1, 1" offset="1358588" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/network/stages.2/stages.2.5/stages.2.5.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/network/stages.2/stages.2.5/stages.2.5.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Reshape_1579" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1361116" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/network/stages.2/stages.2.5/stages.2.5.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.5/stages.2.5.0/Conv_output_0">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Maximum_1583" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="/network/stages.2/stages.2.5/stages.2.5.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/stages.2/stages.2.5/stages.2.5.1/Clip_output_0">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Reshape_1594" type="Const" version="opset1">
			<data element_type="f32" shape="632, 1, 1, 3, 3" offset="1363644" size="22752" />
			<output>
				<port id="0" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/network/lateral.0/lateral.0.0/lateral.0.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Reshape_1644" type="Const" version="opset1">
			<data element_type="f32" shape="1, 632, 1, 1" offset="1386396" size="2528" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="/network/lateral.0/lateral.0.0/lateral.0.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.0/lateral.0.0/lateral.0.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Maximum_1648" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="/network/lateral.0/lateral.0.0/lateral.0.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.0/lateral.0.0/lateral.0.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="network.lateral.0.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 632, 1, 1" offset="1388924" size="121344" />
			<output>
				<port id="0" precision="FP32" names="network.lateral.0.1.0.weight">
					<dim>48</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="/network/lateral.0/lateral.0.1/lateral.0.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>632</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>632</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Reshape_1663" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1510268" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/network/lateral.0/lateral.0.1/lateral.0.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.0/lateral.0.1/lateral.0.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Maximum_1667" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="/network/lateral.0/lateral.0.1/lateral.0.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.0/lateral.0.1/lateral.0.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="/network/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1510460" size="16" />
			<output>
				<port id="0" precision="FP32" names="/network/Constant_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="/network/Resize" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Resize_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/network/lateral.1/lateral.1.1/lateral.1.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.1/lateral.1.1/lateral.1.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="748" name="/network/lateral.1/lateral.1.1/lateral.1.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.1/lateral.1.1/lateral.1.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="749" name="/network/lateral.1/lateral.1.0/lateral.1.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.1/lateral.1.0/lateral.1.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="750" name="/network/lateral.1/lateral.1.0/lateral.1.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.1/lateral.1.0/lateral.1.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="751" name="Reshape_1681" type="Const" version="opset1">
			<data element_type="f32" shape="88, 1, 1, 3, 3" offset="1510476" size="3168" />
			<output>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="/network/lateral.1/lateral.1.0/lateral.1.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Reshape_1731" type="Const" version="opset1">
			<data element_type="f32" shape="1, 88, 1, 1" offset="1513644" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="/network/lateral.1/lateral.1.0/lateral.1.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.1/lateral.1.0/lateral.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Maximum_1735" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="/network/lateral.1/lateral.1.0/lateral.1.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.1/lateral.1.0/lateral.1.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="network.lateral.1.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 88, 1, 1" offset="1513996" size="16896" />
			<output>
				<port id="0" precision="FP32" names="network.lateral.1.1.0.weight">
					<dim>48</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="/network/lateral.1/lateral.1.1/lateral.1.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Reshape_1750" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1530892" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="/network/lateral.1/lateral.1.1/lateral.1.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.1/lateral.1.1/lateral.1.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Maximum_1754" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="/network/lateral.1/lateral.1.1/lateral.1.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.1/lateral.1.1/lateral.1.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="/network/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Add_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="/network/refine.0/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.0/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="765" name="/network/refine.0/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.0/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="766" name="/network/refine.0/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.0/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="767" name="/network/refine.0/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.0/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="768" name="network.refine.0.layers.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 48, 1, 1" offset="1531084" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.refine.0.layers.0.0.weight">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="/network/refine.0/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Reshape_1770" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1537228" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="/network/refine.0/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.0/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Maximum_1774" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="/network/refine.0/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.0/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Reshape_1785" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 5, 5" offset="1537356" size="3200" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="/network/refine.0/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Reshape_1835" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1540556" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="/network/refine.0/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.0/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Maximum_1839" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="/network/refine.0/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.0/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="network.refine.0.layers.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 32, 1, 1" offset="1540684" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.refine.0.layers.2.weight">
					<dim>48</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/network/refine.0/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Reshape_1854" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1546828" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/network/refine.0/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.0/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/network/refine.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.0/Add_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="/network/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1510460" size="16" />
			<output>
				<port id="0" precision="FP32" names="/network/Constant_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/network/Resize_1" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Resize_1_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/network/lateral.2/lateral.2.1/lateral.2.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.2/lateral.2.1/lateral.2.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="788" name="/network/lateral.2/lateral.2.1/lateral.2.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.2/lateral.2.1/lateral.2.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="789" name="/network/lateral.2/lateral.2.0/lateral.2.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.2/lateral.2.0/lateral.2.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="790" name="/network/lateral.2/lateral.2.0/lateral.2.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.2/lateral.2.0/lateral.2.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="791" name="Reshape_1869" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 3, 3" offset="1547020" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="/network/lateral.2/lateral.2.0/lateral.2.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Reshape_1919" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1548172" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="/network/lateral.2/lateral.2.0/lateral.2.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.2/lateral.2.0/lateral.2.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Maximum_1923" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="/network/lateral.2/lateral.2.0/lateral.2.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.2/lateral.2.0/lateral.2.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="network.lateral.2.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 32, 1, 1" offset="1548300" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.lateral.2.1.0.weight">
					<dim>48</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/network/lateral.2/lateral.2.1/lateral.2.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Reshape_1938" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1554444" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/network/lateral.2/lateral.2.1/lateral.2.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.2/lateral.2.1/lateral.2.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Maximum_1942" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="/network/lateral.2/lateral.2.1/lateral.2.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.2/lateral.2.1/lateral.2.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/network/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Add_1_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/network/refine.1/layers/layers.1/layers.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.1/layers/layers.1/layers.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="805" name="/network/refine.1/layers/layers.1/layers.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.1/layers/layers.1/layers.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="806" name="/network/refine.1/layers/layers.0/layers.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.1/layers/layers.0/layers.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="807" name="/network/refine.1/layers/layers.0/layers.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/refine.1/layers/layers.0/layers.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="808" name="network.refine.1.layers.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 48, 1, 1" offset="1554636" size="3072" />
			<output>
				<port id="0" precision="FP32" names="network.refine.1.layers.0.0.weight">
					<dim>16</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/network/refine.1/layers/layers.0/layers.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Reshape_1958" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1557708" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/network/refine.1/layers/layers.0/layers.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.1/layers/layers.0/layers.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Maximum_1962" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/network/refine.1/layers/layers.0/layers.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.1/layers/layers.0/layers.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Reshape_1973" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 5, 5" offset="1557772" size="1600" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/network/refine.1/layers/layers.1/layers.1.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Reshape_2023" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1559372" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/network/refine.1/layers/layers.1/layers.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.1/layers/layers.1/layers.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Maximum_2027" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="/network/refine.1/layers/layers.1/layers.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.1/layers/layers.1/layers.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="network.refine.1.layers.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 16, 1, 1" offset="1559436" size="3072" />
			<output>
				<port id="0" precision="FP32" names="network.refine.1.layers.2.weight">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/network/refine.1/layers/layers.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Reshape_2042" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1562508" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="/network/refine.1/layers/layers.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.1/layers/layers.2/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/network/refine.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/refine.1/Add_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/network/Constant_3" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1510460" size="16" />
			<output>
				<port id="0" precision="FP32" names="/network/Constant_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/network/Resize_2" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Resize_2_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="/network/lateral.3/lateral.3.1/lateral.3.1.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.3/lateral.3.1/lateral.3.1.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="828" name="/network/lateral.3/lateral.3.1/lateral.3.1.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.3/lateral.3.1/lateral.3.1.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="829" name="/network/lateral.3/lateral.3.0/lateral.3.0.1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5568" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.3/lateral.3.0/lateral.3.0.1/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="830" name="/network/lateral.3/lateral.3.0/lateral.3.0.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5572" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/lateral.3/lateral.3.0/lateral.3.0.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="831" name="Reshape_2057" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 3, 3" offset="1562700" size="864" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="/network/lateral.3/lateral.3.0/lateral.3.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Reshape_2107" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="1563564" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="/network/lateral.3/lateral.3.0/lateral.3.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.3/lateral.3.0/lateral.3.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Maximum_2111" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="/network/lateral.3/lateral.3.0/lateral.3.0.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.3/lateral.3.0/lateral.3.0.1/Clip_output_0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="network.lateral.3.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 24, 1, 1" offset="1563660" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.lateral.3.1.0.weight">
					<dim>48</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/network/lateral.3/lateral.3.1/lateral.3.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Reshape_2126" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1568268" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="/network/lateral.3/lateral.3.1/lateral.3.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.3/lateral.3.1/lateral.3.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Maximum_2130" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="/network/lateral.3/lateral.3.1/lateral.3.1.1/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/lateral.3/lateral.3.1/lateral.3.1.1/Clip_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/network/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/Add_2_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Constant_2141" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1568464" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568496" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568504" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Broadcast_2149" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568504" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568496" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568512" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="/Slice_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568520" size="8" />
			<output>
				<port id="0" precision="I64" names="/Slice_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Constant_2170" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1568528" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>29</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/MatMul_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/Softmax" type="SoftMax" version="opset8">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Softmax_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/Cast_6" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1568552" size="8" />
			<output>
				<port id="0" precision="I64" names="/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="861" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1568496" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0" />
			</output>
		</layer>
		<layer id="862" name="Constant_2186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/ReduceMax" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceMax_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/GreaterOrEqual" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/Cast_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/Range" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="1568568" size="6144" />
			<output>
				<port id="0" precision="FP32" names="/Range_output_0">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Constant_2191" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/ReduceMax_1" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceMax_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_3_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/Gather_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1574712" size="8" />
			<output>
				<port id="0" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="872" name="/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_4_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="/Cast_5" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_5_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="49" offset="1574720" size="392" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0">
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="/Mod" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mod_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="49" offset="1575112" size="392" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Maximum_2217" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Clip_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/GatherElements" type="GatherElements" version="opset6">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/GatherElements_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1568496" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="886" name="/GreaterOrEqual_1" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="/Less" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="/And" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1568496" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0" />
			</output>
		</layer>
		<layer id="890" name="/GreaterOrEqual_2" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/And_1" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="/Gather" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1568520" size="8" />
			<output>
				<port id="0" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="893" name="/Less_1" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="/And_2" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_7_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/Cast_8" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_8_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_4_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_366" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568560" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::ReduceSum_382">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="/Constant_17" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1575504" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_17_output_0" />
			</output>
		</layer>
		<layer id="904" name="/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_5_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="/Constant_18" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1575508" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_18_output_0" />
			</output>
		</layer>
		<layer id="906" name="/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_3_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_9_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="/Mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_6_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="/ReduceSum_2" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="/Div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_2_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="/Constant_19" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1575504" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="912" name="/Mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_7_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="/Constant_20" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1575508" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_20_output_0" />
			</output>
		</layer>
		<layer id="914" name="/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_4_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="/Where" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1575512" size="24" />
			<output>
				<port id="0" precision="I64" names="/Where_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/GatherElements_1" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/GatherElements_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/Flatten_1" type="Const" version="opset1">
			<data element_type="f32" shape="29, 48" offset="1575536" size="5568" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_1_output_0">
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/Mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_9_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/ReduceSum_3" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_3_output_0">
					<dim>-1</dim>
					<dim>29</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="network.visibility.bias" type="Const" version="opset1">
			<data element_type="f32" shape="29" offset="1581104" size="116" />
			<output>
				<port id="0" precision="FP32" names="network.visibility.bias">
					<dim>29</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>29</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_5_output_0">
					<dim>-1</dim>
					<dim>29</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>29</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/Constant_27" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1568560" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_27_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="/Mul_10" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_10_output_0">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="keypoints" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="keypoints">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="keypoints/sink_port_0" type="Result" version="opset1" output_names="keypoints">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>29</dim>
					<dim>3</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="858" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="744" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="743" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="738" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="737" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="732" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="718" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="402" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="388" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="262" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="157" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="82" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="68" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="56" from-port="0" to-layer="59" to-port="2" />
		<edge from-layer="57" from-port="0" to-layer="59" to-port="3" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="4" />
		<edge from-layer="59" from-port="5" to-layer="64" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="3" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="4" />
		<edge from-layer="73" from-port="5" to-layer="78" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="87" to-port="2" />
		<edge from-layer="85" from-port="0" to-layer="87" to-port="3" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="4" />
		<edge from-layer="87" from-port="5" to-layer="92" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="99" to-port="1" />
		<edge from-layer="96" from-port="0" to-layer="99" to-port="2" />
		<edge from-layer="97" from-port="0" to-layer="99" to-port="3" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="4" />
		<edge from-layer="99" from-port="5" to-layer="108" to-port="0" />
		<edge from-layer="99" from-port="5" to-layer="144" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="0" />
		<edge from-layer="105" from-port="1" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="117" to-port="2" />
		<edge from-layer="115" from-port="0" to-layer="117" to-port="3" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="4" />
		<edge from-layer="117" from-port="5" to-layer="122" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="0" />
		<edge from-layer="119" from-port="1" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="128" from-port="0" to-layer="131" to-port="2" />
		<edge from-layer="129" from-port="0" to-layer="131" to-port="3" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="4" />
		<edge from-layer="131" from-port="5" to-layer="136" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="133" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="143" to-port="1" />
		<edge from-layer="140" from-port="0" to-layer="143" to-port="2" />
		<edge from-layer="141" from-port="0" to-layer="143" to-port="3" />
		<edge from-layer="142" from-port="0" to-layer="143" to-port="4" />
		<edge from-layer="143" from-port="5" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="144" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="146" from-port="0" to-layer="149" to-port="2" />
		<edge from-layer="147" from-port="0" to-layer="149" to-port="3" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="4" />
		<edge from-layer="149" from-port="5" to-layer="154" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="1" to-layer="153" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="160" from-port="0" to-layer="163" to-port="2" />
		<edge from-layer="161" from-port="0" to-layer="163" to-port="3" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="4" />
		<edge from-layer="163" from-port="5" to-layer="168" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="177" to-port="2" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="3" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="4" />
		<edge from-layer="177" from-port="5" to-layer="182" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="186" from-port="0" to-layer="189" to-port="2" />
		<edge from-layer="187" from-port="0" to-layer="189" to-port="3" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="4" />
		<edge from-layer="189" from-port="5" to-layer="234" to-port="0" />
		<edge from-layer="189" from-port="5" to-layer="198" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="197" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="204" from-port="0" to-layer="207" to-port="2" />
		<edge from-layer="205" from-port="0" to-layer="207" to-port="3" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="4" />
		<edge from-layer="207" from-port="5" to-layer="212" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="218" from-port="0" to-layer="221" to-port="2" />
		<edge from-layer="219" from-port="0" to-layer="221" to-port="3" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="4" />
		<edge from-layer="221" from-port="5" to-layer="226" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="0" />
		<edge from-layer="223" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="230" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="231" from-port="0" to-layer="233" to-port="3" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="4" />
		<edge from-layer="233" from-port="5" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="234" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="236" from-port="0" to-layer="239" to-port="2" />
		<edge from-layer="237" from-port="0" to-layer="239" to-port="3" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="4" />
		<edge from-layer="239" from-port="5" to-layer="244" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="250" from-port="0" to-layer="253" to-port="2" />
		<edge from-layer="251" from-port="0" to-layer="253" to-port="3" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="4" />
		<edge from-layer="253" from-port="5" to-layer="258" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="1" to-layer="257" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="267" to-port="2" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="3" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="4" />
		<edge from-layer="267" from-port="5" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="276" from-port="0" to-layer="279" to-port="2" />
		<edge from-layer="277" from-port="0" to-layer="279" to-port="3" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="4" />
		<edge from-layer="279" from-port="5" to-layer="324" to-port="0" />
		<edge from-layer="279" from-port="5" to-layer="288" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="292" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="291" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="287" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="294" from-port="0" to-layer="297" to-port="2" />
		<edge from-layer="295" from-port="0" to-layer="297" to-port="3" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="4" />
		<edge from-layer="297" from-port="5" to-layer="302" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="311" to-port="2" />
		<edge from-layer="309" from-port="0" to-layer="311" to-port="3" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="4" />
		<edge from-layer="311" from-port="5" to-layer="316" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="320" from-port="0" to-layer="323" to-port="2" />
		<edge from-layer="321" from-port="0" to-layer="323" to-port="3" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="4" />
		<edge from-layer="323" from-port="5" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="326" from-port="0" to-layer="329" to-port="2" />
		<edge from-layer="327" from-port="0" to-layer="329" to-port="3" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="4" />
		<edge from-layer="329" from-port="5" to-layer="374" to-port="0" />
		<edge from-layer="329" from-port="5" to-layer="338" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="355" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="337" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="344" from-port="0" to-layer="347" to-port="2" />
		<edge from-layer="345" from-port="0" to-layer="347" to-port="3" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="4" />
		<edge from-layer="347" from-port="5" to-layer="352" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="366" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="370" from-port="0" to-layer="373" to-port="2" />
		<edge from-layer="371" from-port="0" to-layer="373" to-port="3" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="4" />
		<edge from-layer="373" from-port="5" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="376" from-port="0" to-layer="379" to-port="2" />
		<edge from-layer="377" from-port="0" to-layer="379" to-port="3" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="4" />
		<edge from-layer="379" from-port="5" to-layer="384" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="0" />
		<edge from-layer="381" from-port="1" to-layer="383" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="390" from-port="0" to-layer="393" to-port="2" />
		<edge from-layer="391" from-port="0" to-layer="393" to-port="3" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="4" />
		<edge from-layer="393" from-port="5" to-layer="398" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="404" from-port="0" to-layer="407" to-port="2" />
		<edge from-layer="405" from-port="0" to-layer="407" to-port="3" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="4" />
		<edge from-layer="407" from-port="5" to-layer="412" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="409" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="419" to-port="2" />
		<edge from-layer="417" from-port="0" to-layer="419" to-port="3" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="4" />
		<edge from-layer="419" from-port="5" to-layer="464" to-port="0" />
		<edge from-layer="419" from-port="5" to-layer="428" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="446" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="445" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="1" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="434" from-port="0" to-layer="437" to-port="2" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="3" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="4" />
		<edge from-layer="437" from-port="5" to-layer="442" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="448" from-port="0" to-layer="451" to-port="2" />
		<edge from-layer="449" from-port="0" to-layer="451" to-port="3" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="4" />
		<edge from-layer="451" from-port="5" to-layer="456" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="0" />
		<edge from-layer="453" from-port="1" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="460" from-port="0" to-layer="463" to-port="2" />
		<edge from-layer="461" from-port="0" to-layer="463" to-port="3" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="4" />
		<edge from-layer="463" from-port="5" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="466" from-port="0" to-layer="469" to-port="2" />
		<edge from-layer="467" from-port="0" to-layer="469" to-port="3" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="4" />
		<edge from-layer="469" from-port="5" to-layer="514" to-port="0" />
		<edge from-layer="469" from-port="5" to-layer="478" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="496" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="481" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="1" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="484" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="3" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="4" />
		<edge from-layer="487" from-port="5" to-layer="492" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="498" from-port="0" to-layer="501" to-port="2" />
		<edge from-layer="499" from-port="0" to-layer="501" to-port="3" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="4" />
		<edge from-layer="501" from-port="5" to-layer="506" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="505" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="510" from-port="0" to-layer="513" to-port="2" />
		<edge from-layer="511" from-port="0" to-layer="513" to-port="3" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="4" />
		<edge from-layer="513" from-port="5" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="4" />
		<edge from-layer="519" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="530" from-port="0" to-layer="533" to-port="2" />
		<edge from-layer="531" from-port="0" to-layer="533" to-port="3" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="4" />
		<edge from-layer="533" from-port="5" to-layer="538" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="544" from-port="0" to-layer="547" to-port="2" />
		<edge from-layer="545" from-port="0" to-layer="547" to-port="3" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="4" />
		<edge from-layer="547" from-port="5" to-layer="552" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="556" from-port="0" to-layer="559" to-port="2" />
		<edge from-layer="557" from-port="0" to-layer="559" to-port="3" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="4" />
		<edge from-layer="559" from-port="5" to-layer="604" to-port="0" />
		<edge from-layer="559" from-port="5" to-layer="568" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="567" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="574" from-port="0" to-layer="577" to-port="2" />
		<edge from-layer="575" from-port="0" to-layer="577" to-port="3" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="4" />
		<edge from-layer="577" from-port="5" to-layer="582" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="1" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="588" from-port="0" to-layer="591" to-port="2" />
		<edge from-layer="589" from-port="0" to-layer="591" to-port="3" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="4" />
		<edge from-layer="591" from-port="5" to-layer="596" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="600" from-port="0" to-layer="603" to-port="2" />
		<edge from-layer="601" from-port="0" to-layer="603" to-port="3" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="4" />
		<edge from-layer="603" from-port="5" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="606" from-port="0" to-layer="609" to-port="2" />
		<edge from-layer="607" from-port="0" to-layer="609" to-port="3" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="4" />
		<edge from-layer="609" from-port="5" to-layer="618" to-port="0" />
		<edge from-layer="609" from-port="5" to-layer="654" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="636" to-port="0" />
		<edge from-layer="611" from-port="0" to-layer="635" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="622" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="1" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="624" from-port="0" to-layer="627" to-port="2" />
		<edge from-layer="625" from-port="0" to-layer="627" to-port="3" />
		<edge from-layer="626" from-port="0" to-layer="627" to-port="4" />
		<edge from-layer="627" from-port="5" to-layer="632" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="638" from-port="0" to-layer="641" to-port="2" />
		<edge from-layer="639" from-port="0" to-layer="641" to-port="3" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="4" />
		<edge from-layer="641" from-port="5" to-layer="646" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="1" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="650" from-port="0" to-layer="653" to-port="2" />
		<edge from-layer="651" from-port="0" to-layer="653" to-port="3" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="4" />
		<edge from-layer="653" from-port="5" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="656" from-port="0" to-layer="659" to-port="2" />
		<edge from-layer="657" from-port="0" to-layer="659" to-port="3" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="4" />
		<edge from-layer="659" from-port="5" to-layer="704" to-port="0" />
		<edge from-layer="659" from-port="5" to-layer="668" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="671" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="1" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="674" from-port="0" to-layer="677" to-port="2" />
		<edge from-layer="675" from-port="0" to-layer="677" to-port="3" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="4" />
		<edge from-layer="677" from-port="5" to-layer="682" to-port="0" />
		<edge from-layer="678" from-port="0" to-layer="679" to-port="0" />
		<edge from-layer="679" from-port="1" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="688" from-port="0" to-layer="691" to-port="2" />
		<edge from-layer="689" from-port="0" to-layer="691" to-port="3" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="4" />
		<edge from-layer="691" from-port="5" to-layer="696" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="700" from-port="0" to-layer="703" to-port="2" />
		<edge from-layer="701" from-port="0" to-layer="703" to-port="3" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="4" />
		<edge from-layer="703" from-port="5" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="709" to-port="2" />
		<edge from-layer="707" from-port="0" to-layer="709" to-port="3" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="4" />
		<edge from-layer="709" from-port="5" to-layer="714" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="1" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="720" from-port="0" to-layer="723" to-port="2" />
		<edge from-layer="721" from-port="0" to-layer="723" to-port="3" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="4" />
		<edge from-layer="723" from-port="5" to-layer="728" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="1" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="762" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="756" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="763" from-port="2" to-layer="769" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="787" from-port="0" to-layer="802" to-port="0" />
		<edge from-layer="788" from-port="0" to-layer="801" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="796" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="795" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="792" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="803" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="804" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="818" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="813" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="1" />
		<edge from-layer="813" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="814" from-port="0" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="842" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="841" to-port="0" />
		<edge from-layer="829" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="835" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="846" from-port="1" to-layer="851" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="848" from-port="0" to-layer="851" to-port="2" />
		<edge from-layer="849" from-port="0" to-layer="851" to-port="3" />
		<edge from-layer="850" from-port="0" to-layer="851" to-port="4" />
		<edge from-layer="851" from-port="5" to-layer="854" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="854" to-port="1" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="2" />
		<edge from-layer="854" from-port="3" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="855" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="856" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="859" from-port="1" to-layer="863" to-port="0" />
		<edge from-layer="859" from-port="1" to-layer="864" to-port="0" />
		<edge from-layer="859" from-port="1" to-layer="884" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="883" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="882" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="867" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="870" from-port="1" to-layer="916" to-port="0" />
		<edge from-layer="870" from-port="1" to-layer="872" to-port="0" />
		<edge from-layer="870" from-port="1" to-layer="878" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="871" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="871" from-port="0" to-layer="878" to-port="1" />
		<edge from-layer="871" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="873" from-port="1" to-layer="874" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="876" from-port="2" to-layer="890" to-port="0" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="877" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="878" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="881" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="887" from-port="2" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="895" from-port="1" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="901" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="897" from-port="1" to-layer="898" to-port="1" />
		<edge from-layer="898" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="901" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="910" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="902" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="909" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="927" to-port="1" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="920" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="925" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="927" to-port="2" />
		<edge from-layer="927" from-port="3" to-layer="928" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<patterns value="['^/(?!network/).*', '.*/early\\.[0-3]/.*', '.*/(lateral|refine)\\..*', '/network/[^/]*$']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="64" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
